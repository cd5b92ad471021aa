import { expect, test } from 'vitest';
import { buildHouse } from '../../../server/games/hunt/editor/quick-start/build.ts';
import { loadLooks } from '../../../server/games/hunt/editor/quick-start/looks.ts';
import { builtInHouses } from '../../../server/games/hunt/houses/built-in.ts';
import { editing } from '../../support/editing.ts';
import { startPortal } from '../../support/portal.ts';
import { huntIn } from '../rules/strangers.ts';

const set = builtInHouses();
const { looks, common } = loadLooks(set);
const questions = [1, 2, 3, 4, 5].map((n) => ({ text: `Which is ${n}?`, answers: [`${n} or x`] }));
const build = (treasure = 'moon rock') =>
  buildHouse(
    { title: 'Space', treasure, treasures: `${treasure}s`, questions },
    { set, common, look: looks[0] },
    1,
  );
const HOUSE = build();
const { rooms, containers, doors, items, startRoom } = HOUSE;
const entrance = rooms[startRoom].exits.north;
const hall = rooms[entrance].exits.north;
const [strayId, stray] = Object.entries(containers).find(([, { lock }]) =>
  lock?.prompt.includes('lost'),
);
const holderIn = ({ scenery }) =>
  scenery.find(({ description }) => description.includes(`{piece:${strayId}:0}`));

const start = async () => editing(await startPortal(), HOUSE);

test('directions to a room follow its name, letter by letter', async () => {
  const author = await start();
  for (const [index, room] of Object.keys(rooms).entries()) {
    const tab = await author.open({ view: 'room', room });
    for (const name of ['The', `Deck [${index}]`, `Deck ${index}`])
      await tab.post({ 'room-name': name });
  }
  const house = author.house();
  for (const { description, exits } of Object.values(house.rooms)) {
    for (const to of Object.values(exits))
      expect(description).toContain(`he ${house.rooms[to].name}`);
  }
  expect(house.containers[strayId].lock.prompt).toContain(
    `the ${Object.values(house.rooms).find(holderIn).name}.`,
  );
  expect(await author.problems()).toEqual([]);
});

test('one wall is one problem, which says where to mend it', async () => {
  const author = await start();
  const plan = await author.open();
  const both = `${rooms[hall].name} and ${rooms[entrance].name}`;
  await plan.press(`Wall up the way between ${both}`);
  const beyond = Object.keys(rooms).length - 3;
  expect(await author.problems()).toEqual([
    {
      text: expect.stringContaining(
        `${rooms[hall].name}, or the ${beyond} rooms beyond it. Join it to the ${rooms[entrance].name}.`,
      ),
      href: expect.stringContaining(`room=${hall}#ways`),
    },
  ]);
  expect(plan.$('.tile[data-cut-off]')).toHaveLength(beyond + 1);
  expect(author.house().rooms[entrance].description).not.toContain('north');

  await plan.press(`Join ${both}`);
  expect(plan.$('.tile[data-cut-off]')).toHaveLength(0);
  expect(author.house().rooms[entrance].description).toContain(`${rooms[hall].name} is north`);
});

test('the story names a hiding place that its room’s description leaves out', () => {
  const look = (description) =>
    huntIn(({ rooms }) => Object.assign(rooms.hall, { description })).type('look').text;
  expect(look('Screens blink.')).toContain('You also notice a chest.');
  expect(look('Screens blink over a chest.')).not.toContain('also');
});

test('the answer sheet finds lost questions and keys, and leads to the question alone', async () => {
  const author = await start();
  const { $ } = await author.visitor.get(`${author.path}/answers`);
  const row = $('.answer-sheet li').eq(1);
  const room = Object.values(rooms).find(holderIn);
  expect(row.text()).toContain(`examine the ${holderIn(room).name} (${room.name})`);
  expect(
    row
      .find('.answer')
      .toArray()
      .map((answer) => $(answer).text()),
  ).toEqual(['2', 'x']);
  const isBehind = $('.answer-sheet li')
    .toArray()
    .map((li) => $(li).text().includes(`behind the locked ${doors.gate.name}`));
  expect([isBehind[0], isBehind.at(-1)]).toEqual([false, true]);
  const spot = containers[items.key.start[0]];
  expect($('[data-door]').text()).toContain(`the ${spot.name} (${rooms[spot.room].name})`);

  const tab = await (await author.open()).go(row.find('a').attr('href'));
  expect(tab.$('#thing h2').text()).toBe(stray.name);
  const labels = tab.$('#thing label').not('details:not([open]) label').toArray();
  expect(labels.map((label) => tab.$(label).text())).toEqual([
    'The question',
    'Answers that count',
  ]);
  await tab.post({ 'thing-name': '', 'lock-opens': 'Pop.\nIt opens.' });
  expect(tab.$('details[open] [data-unsaved]')).toHaveLength(1);
  expect(author.house().containers[strayId].lock.opens).toBe('Pop. It opens.');
});

test('only treasure that comes in a pouch is drawn in one', () => {
  expect([items.red.picture, build('gold coin').items.red.picture]).toEqual([
    'sparkle-red',
    'pouch-red',
  ]);
});
