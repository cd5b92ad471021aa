import { expect } from 'vitest';
import { IDLE } from '../../server/games/phack-man/rules/model/input.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { enterArena } from './fighter.ts';
import { eventually, watchRoom } from './rooms.ts';
import { createVisitor } from './visitor.ts';

/** Plays a little of each game in real time, knowing nothing of the portal but its address. */
export async function tourTheArcade(origin) {
  const ada = createVisitor(origin);
  const pages = [await ada.get('/')];

  const hunt = await ada.submit('/hunt/runs', { difficulty: 'easy' });
  const looked = await ada.submit(`${hunt.location}/commands`, { command: 'look' });
  expect(looked.$('#transcript [data-outcome]').last().attr('data-outcome')).toBe('done');

  const room = await ada.submit('/lights-out/rooms');
  const lobby = await watchRoom(ada, room.location);
  const ben = createVisitor(origin);
  await ben.submit('/rooms/join', { code: room.location.split('/').at(-1), name: 'Benedict' });
  await eventually(() => expect(lobby.text()).toContain('Benedict'));
  await ben.submit(`${room.location}/ready`, { ready: 'true' });
  pages.push(looked, room, await ada.submit(`${room.location}/start`));
  await seeItMove(await enterArena(ada, room.location));

  const run = await ada.submit('/phack-man/runs', { seed: '7' });
  await seeItMove(await enterArena(ada, run.location, phackManWire, IDLE));
  pages.push(run, await ada.submit(`${run.location}/give-up`));

  expect(pages.map(({ status }) => status)).toEqual(pages.map(() => 200));
  const assets = new Set(pages.flatMap(({ html }) => html.match(/\/assets\/[\w./-]+/g)));
  for (const asset of assets) expect((await ada.get(asset)).status, asset).toBe(200);
}

async function seeItMove(player) {
  await eventually(() => expect(player.view).toBeDefined());
  const before = structuredClone(player.view);
  await player.hold({ moveX: 1 }, 10);
  await eventually(() => expect(player.view).not.toEqual(before));
}
