/** What the rest of the server uses. Functions that take a run and return nothing change it in place. */
export { achievementsSoFar } from './achievements.ts';
export { compileHouse } from './content/compile.ts';
export type { Content } from './content/content.ts';
export { CONTENT_FILES, type HouseDocument } from './content/schemas.ts';
export { DIFFICULTIES, DIFFICULTY_TITLES, type Difficulty } from './difficulty.ts';
export { floorPlanOf } from './floor-plan.ts';
export type * from './hunt-view.ts';
export { limitBrokenBy, perform } from './perform.ts';
export { reportOf } from './report.ts';
export { type Run, readRun } from './run.ts';
export {
  commandToSave,
  forfeitRanking,
  type Host,
  MAX_SLOT_NAME_LENGTH,
  reopen,
  SLOT_COUNT,
  type Slots,
} from './saves.ts';
export { type RunSetup, startRun } from './start.ts';
export { announce, lastReplyNumber } from './transcript.ts';
export { passTimeBetweenMoves as passTime } from './undo.ts';
export { viewOf } from './view.ts';
export { giveUp, scoreOnGivingUp } from './world/ending.ts';
export { pauseRun, resumeRun } from './world/time.ts';
