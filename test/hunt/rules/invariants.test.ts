import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRun } from '../../../server/games/hunt/rules/index.ts';
import { finalScore } from '../../../server/games/hunt/rules/world/score.ts';
import { sweep } from '../../support/sweep.ts';
import { content, newHunt } from './support.ts';
import { become, setOut, walks, wander } from './wanderer.ts';

const { sizes, tuning } = content.house;
const candy = [...content.items.values()].filter(({ size }) => size);
const candyAt = ({ places }, ...wanted) => candy.filter(({ id }) => wanted.includes(places[id]));
const idsOf = (things) => things.map(({ id }) => id);
const sum = (things, worth) => things.reduce((total, thing) => total + worth(thing), 0);

function onEveryWalk(check) {
  fc.assert(
    fc.property(walks, (walk) => check(setOut(walk), walk)),
    { seed: 742, numRuns: sweep(60).length, endOnFailure: true },
  );
}

test('no item is ever in two places or comes back, and each bite buys its seconds once', () => {
  onEveryWalk((hunt, walk) => {
    const { run } = hunt;
    const spent = new Set();
    for (const act of wander(hunt, walk)) {
      act(hunt);
      const { inventory, room } = hunt.view();
      const shown = idsOf([...inventory, ...room.things.filter(({ kind }) => kind === 'item')]);
      expect(shown).toEqual([...new Set(shown)]);
      expect(Object.keys(run.places).sort()).toEqual([...content.items.keys()].sort());

      const isSpent = (id) => ['eaten', 'gone'].includes(run.places[id]);
      expect([...spent].filter((id) => !isSpent(id))).toEqual([]);
      for (const id of Object.keys(run.places).filter(isSpent)) spent.add(id);

      const bought = sum(candyAt(run, 'eaten'), ({ size }) => sizes[size].eatSeconds);
      expect(run.allowedMs / 1000).toBe(tuning.clockSeconds[run.difficulty] + bought);
    }
  });
});

test('the score is the bag, and bonuses that only something never held before can move', () => {
  onEveryWalk((hunt, walk) => {
    const { run } = hunt;
    const everHeld = new Set(idsOf(run.finds));
    const bonusesBy = new Map();
    const totalsBy = new Map();
    for (const act of wander(hunt, walk)) {
      act(hunt);
      if (run.ended) return;
      for (const { id } of candyAt(run, 'bag', 'eaten')) everHeld.add(id);
      const bag = candyAt(run, 'bag');
      const discoveries = `${everHeld.size} candies, ${new Set(run.eggs).size} eggs`;
      const bonuses =
        hunt.view().score - sum(bag, ({ points, size }) => points ?? sizes[size].points);
      expect(bonuses).toBe(bonusesBy.get(discoveries) ?? bonuses);
      bonusesBy.set(discoveries, bonuses);

      // Coming round to the same haul again is never worth more at the end.
      const haul = `${discoveries}: ${idsOf(bag)}; ${idsOf(candyAt(run, 'eaten', 'gone'))}`;
      const { total } = finalScore({ content, run });
      expect(total).toBeLessThanOrEqual(totalsBy.get(haul) ?? total);
      totalsBy.set(haul, total);
    }
  });
});

test('storing and reading a run before every command and wait changes nothing', () => {
  onEveryWalk((hunt, walk) => {
    const reloaded = newHunt(walk.setup);
    // As the portal stores it: as JSON, with only the latest reply.
    const store = (run) => JSON.stringify({ ...run, transcript: run.transcript.slice(-1) });
    let stored = store(hunt.run);
    for (const act of wander(hunt, walk, ['undo'])) {
      become(reloaded, readRun(JSON.parse(stored)));
      act(hunt);
      act(reloaded);
      stored = store(reloaded.run);
      expect(JSON.parse(stored)).toEqual(JSON.parse(store(hunt.run)));
    }
    expect(reloaded.report()).toEqual(hunt.report());
  });
});
