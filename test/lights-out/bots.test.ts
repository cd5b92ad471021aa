import { expect, test } from 'vitest';
import { bunksOn, openRoom } from '../support/rooms.ts';

async function roomWithBots(names, skills) {
  const room = await openRoom(names);
  for (const skill of skills) await room.people[0].submit(`${room.path}/bots`, { skill });
  return room;
}

const tagsOn = ({ $ }) => [...$('#room-bunks .tag')].map((tag) => $(tag).text());

test('the host adds bots of any skill, each with its own name, and removes them', async () => {
  const { path, people } = await roomWithBots(['Ada'], [' Nocturnal ', 'sleepy', 'sleepy']);
  const lobby = await people[0].get(path);
  expect(tagsOn(lobby)).toEqual(['You · Host', 'nocturnal bot', 'sleepy bot', 'sleepy bot']);
  expect(new Set(bunksOn(lobby)).size).toBe(4);
  expect((await people[0].post(`${path}/bots`, { skill: 'sleepy' })).status).toBe(409);

  const bot = lobby.$('#bunk-1 [name=bot]').attr('value');
  const after = await people[0].submit(`${path}/bots/remove`, { bot });
  expect(bunksOn(after)).toEqual(bunksOn(lobby).with(1, null));
  expect(after.$('#bunk-1 #add-bot')).toHaveLength(1);
});

test('a bot is always ready, so one is enough for a match', async () => {
  const { path, people } = await roomWithBots(['Ada', 'Dozing'], ['wakeful']);
  const { $ } = await people[0].submit(`${path}/start`);

  expect([...$('.hud-players > li')].map((row) => $(row).attr('data-seat'))).toEqual(['0', '2']);
});

test('a person takes an empty bunk first, and then the newest bot’s', async () => {
  const { portal, path, people, join } = await roomWithBots(['Ada'], ['sleepy', 'wakeful']);
  await join('Ben');
  expect((await portal.visitor().get(path)).$('main').text()).toContain('Take a bunk');
  await join('Cy');

  const lobby = await people[0].get(path);
  expect(bunksOn(lobby)).toEqual(['Ada', expect.any(String), 'Cy', 'Ben']);
  expect(tagsOn(lobby)[1]).toBe('sleepy bot');
  expect(lobby.$('#room-chat li').last().text()).toContain('gave up its bunk');
});

test('a bot is never host, however long it has been seated', async () => {
  const { path, people, join } = await roomWithBots(['Ada'], ['sleepy']);
  const ben = await join('Ben');
  await people[0].submit(`${path}/leave`);

  expect(tagsOn(await ben.get(path))).toEqual(['sleepy bot', 'You · Host']);
});
