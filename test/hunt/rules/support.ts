import { readFileSync } from 'node:fs';
import {
  CONTENT_FILES,
  compileHouse,
  passTime,
  perform,
  reportOf,
  startRun,
  viewOf,
} from '../../../server/games/hunt/rules/index.ts';

/** A fresh copy each time, for tests that change it. */
export function contentFiles() {
  const read = (name) =>
    JSON.parse(
      readFileSync(
        new URL(`../../../server/games/hunt/houses/radley/${name}.json`, import.meta.url),
        'utf8',
      ),
    );
  return Object.fromEntries(CONTENT_FILES.map((name) => [name, read(name)]));
}

export const content = compileHouse(contentFiles());

export function textOf(reply) {
  return reply.paragraphs.map((segments) => segments.map(({ text }) => text).join('')).join('\n');
}

/** A run, and a player at its keyboard. */
export function newHunt(setup = {}) {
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
