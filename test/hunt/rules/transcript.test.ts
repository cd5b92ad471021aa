import { expect, test } from 'vitest';
import { huntIn } from './standing.ts';
import { newHunt } from './support.ts';

test('what happens on the way into a room stands above its name', () => {
  const hunt = newHunt();
  hunt.run.places.brass_key = 'bag';
  expect(hunt.type('n')).not.toHaveProperty('headingAt');
  const reply = hunt.type('n');
  expect(reply).toMatchObject({ heading: 'Foyer', headingAt: 1 });
  expect(reply.text).toMatch(/^The brass key opens the front door.*\nA grandfather clock/);
});

test('what happens during a long walk stands between the command and the arrival', () => {
  const hunt = huntIn('ATTIC');
  let eventfulWalks = 0;
  for (let walk = 0; walk < 40; walk++) {
    const command = walk % 2 === 0 ? 'go to street' : 'go to attic';
    const since = hunt.run.transcript.at(-1).number;
    hunt.type(command);
    const replies = hunt.run.transcript.filter(({ number }) => number > since);
    expect(replies[0].echo).toBe(command);
    expect(replies.map(({ number }) => number)).toEqual(replies.map((_, at) => since + 1 + at));
    if (replies.findIndex(({ heading }) => heading) > 0) eventfulWalks++;
  }
  expect(eventfulWalks).toBeGreaterThan(0);
});
