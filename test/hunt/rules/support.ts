import { RADLEY_FOLDER, readHouse } from '../../../server/games/hunt/houses/folder.ts';
import {
  compileHouse,
  passTime,
  perform,
  reportOf,
  startRun,
  viewOf,
} from '../../../server/games/hunt/rules/index.ts';
import { plainTextOf as textOf } from '../../../server/games/hunt/rules/prose.ts';

export { textOf };

const RADLEY = readHouse(RADLEY_FOLDER).document;

/** A fresh copy each time, for tests that change it. */
export function radleyHouse() {
  return structuredClone(RADLEY);
}

export const content = compileHouse(RADLEY);

/** A run, and a player at its keyboard. */
export function newHunt(setup = {}) {
  return huntInHouse(content, setup);
}

export function huntInHouse(content, setup = {}) {
  const run = startRun(content, { difficulty: 'normal', seed: 1, ...setup });
  return {
    run,
    view: () => viewOf(content, run),
    report: () => reportOf(content, run),
    wait: (seconds) => passTime(content, run, seconds * 1000),
    has: (item) => viewOf(content, run).inventory.some(({ id }) => id === item),
    /** Returns the last reply that is not an event. */
    type(...commands) {
      for (const command of commands) perform(content, run, command);
      const reply = run.transcript.findLast(({ outcome }) => outcome !== 'event');
      return { ...reply, text: textOf(reply) };
    },
  };
}
