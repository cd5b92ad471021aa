/** The tests that every written house must pass. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOUSES_FOLDER, readHouse } from '../../../server/games/hunt/houses/folder.ts';
import { DIFFICULTIES } from '../../../server/games/hunt/rules/house/tuning.ts';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { hintPresser, lastWordsOf, reader, solver } from './players.ts';
import { deadButtons, missingPictures, nounsWithoutReply } from './standards.ts';

/**
 * `notHere` holds, by room, the words of figures of speech and of things that are plainly somewhere
 * else. Returns the house, for tests of what is particular to it.
 */
export function describeWrittenHouse(folder, notHere = {}) {
  const content = compileHouse(readHouse(join(HOUSES_FOLDER, folder)).document);
  // What comes and goes is held to the same standards as the rest.
  const features = content.features.map(({ conceals, ...feature }) => feature);
  const allOnShow = { ...content, features };

  describe(content.house.title, () => {
    test.each([...content.rooms.keys()])('%s answers to every noun and button', (id) => {
      expect.soft(nounsWithoutReply(allOnShow, id, notHere[id])).toEqual([]);
      expect.soft(deadButtons(allOnShow, id)).toEqual([]);
    });

    test('is drawn', () => {
      expect(missingPictures(content)).toEqual([]);
    });

    test.each(Object.entries({ solver, hintPresser }))('is won by the %s', (_, player) => {
      for (const seed of sweep(100)) {
        const view = player(content, {
          seed,
          difficulty: DIFFICULTIES[seed % DIFFICULTIES.length],
        });
        expect(view.ending?.won, `seed ${seed}\n${lastWordsOf(view)}`).toBe(true);
      }
    });

    test('is usually won on Normal by somebody who reads the clues', () => {
      const runs = sweep(50).map((seed) => reader(content, { seed, difficulty: 'normal' }));
      const wins = runs.filter(({ ending }) => ending?.won);
      expect(wins.length / runs.length).toBeGreaterThanOrEqual(0.7);
    });
  });
  return content;
}
