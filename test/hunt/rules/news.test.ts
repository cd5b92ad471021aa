import { expect, test } from 'vitest';
import { newHunt } from './support.ts';

// A poll is answered only when there is a new reply, so anything else would leave the page stale.
test.each(['normal', 'hard', 'nightmare'])(
  'on %s, the room never changes without a word',
  (difficulty) => {
    for (const seed of [1, 2]) {
      const hunt = newHunt({ difficulty, seed });
      hunt.type('take all', 'north', 'north');
      hunt.run.room = 'KITCHEN';
      const shown = () => {
        const { room, inventory } = hunt.view();
        return JSON.stringify([room.dark, room.visitors, room.exits, room.things, inventory]);
      };
      while (!hunt.run.ended) {
        if (hunt.run.elapsedMs === 100_000) hunt.type('shout');
        const [before, lastReply] = [shown(), hunt.run.transcript.at(-1)];
        hunt.wait(1);
        if (hunt.run.transcript.at(-1) === lastReply) expect(shown()).toBe(before);
      }
    }
  },
);
