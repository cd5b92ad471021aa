import { expect, test } from 'vitest';
import { line } from '../../../server/games/hunt/rules/house/lines.ts';
import { compileHouse } from '../../../server/games/hunt/rules/index.ts';
import { huntInHouse, radleyHouse } from './support.ts';

const house = radleyHouse();
house.tuning.blindSearchSeconds = { easy: 5, normal: 5, hard: 5, nightmare: 5 };
const content = compileHouse(house);
const newHunt = (setup) => huntInHouse(content, setup);

test.each([
  ['a hint', ['hint']],
  ['a blind search', ['north', 'search boots', 'search pumpkin', 'search doormat']],
])('%s names its cost only while there is a clock', (_, commands) => {
  const [timed, untimed] = [false, true].map((untimed) => {
    const hunt = newHunt({ difficulty: 'hard', untimed });
    return commands.map((command) => hunt.type(command).text).join('\n');
  });
  expect(timed).toMatch(/\d+ seconds/);
  expect(untimed).not.toMatch(/seconds/);
});

test('with no clock, a house’s own line loses only the sentence that names the cost', () => {
  const lines = { wrongPlace: ['“Cold, dear.” That cost you {seconds} seconds. Keep the {item}.'] };
  const game = { content: { ...content, lines }, run: newHunt({ untimed: true }).run };
  expect(line(game, 'wrongPlace', { item: 'toffee', seconds: 5 })).toBe(
    '“Cold, dear.” Keep the toffee.',
  );
});
