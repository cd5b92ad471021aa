/** What the rest of the server uses. Functions that take a run and return nothing change it in place. */

export type { Camera } from './actions/photos.ts';
export { copyOf } from './copy.ts';
export { COSTUME_IDS, COSTUMES, type Costume, type CostumeId } from './costumes.ts';
export { floorPlanOf } from './floor-plan.ts';
export { emptyHouse } from './generator/furnish.ts';
export { generateHouse, type HouseOrder } from './generator/generate.ts';
export { type Library, librarySchema } from './generator/library.ts';
export { compileChecked, compileHouse, describeProblem, validate } from './house/compile.ts';
export type { Content, Problem } from './house/content.ts';
export { type HouseDocument, houseSchema } from './house/document.ts';
export { mendReferences } from './house/references.ts';
export { mistakesIn } from './house/shape.ts';
export { DIFFICULTIES, DIFFICULTY_TITLES, type Difficulty } from './house/tuning.ts';
export type * from './hunt-view.ts';
export { isOnlyAPhoto, limitBrokenBy, perform } from './perform.ts';
export { literal, withoutEscapes } from './prose.ts';
export {
  extendRace,
  NOT_IN_A_RACE,
  noteRaceMove,
  type RaceSetup,
  raceTo,
  startRace,
  stopRacing,
  type Tally,
  tallyOf,
} from './race.ts';
export { achievementsSoFar, reportOf } from './report.ts';
export { retell } from './retelling.ts';
export { type Run, readRun } from './run.ts';
export {
  commandToSave,
  forfeitChallenge,
  forfeitRanking,
  MAX_SLOT_NAME_LENGTH,
  reopen,
  SLOT_COUNT,
  type Slots,
} from './saves.ts';
export { type Verdict, verdictOn } from './solver/proof.ts';
export { solve } from './solver/solver.ts';
export { type RunSetup, startRun } from './start.ts';
export { announce, lastReplyNumber } from './transcript.ts';
export { passTimeBetweenMoves as passTime } from './undo.ts';
export { viewOf } from './view.ts';
export { giveUp, scoreOnGivingUp } from './world/ending.ts';
export { pauseRun, resumeRun, wasListCompletedByHalfTime } from './world/time.ts';
