import { expect, test } from 'vitest';
import { starterHouse } from '../../server/games/hunt/houses/built-in.ts';
import { NODES } from '../../server/games/phack-man/rules/tables/tuning.ts';
import { editing } from '../support/editing.ts';
import { enterArena } from '../support/fighter.ts';
import { startHunt } from '../support/hunter.ts';
import { newRun } from '../support/janitor.ts';
import { watchMatches } from '../support/matches.ts';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';
import { inEachEngine } from './engines.ts';

inEachEngine((openTab) => {
  test('the front page starts a game, and a script error would be noticed', async () => {
    const portal = await startPortal();
    const tab = await openTab(portal, portal.visitor());
    await tab.goto('/');
    await tab.photograph('front');
    await tab.click('[aria-label="Play Lights Out"]');
    await tab.shows('#arena[data-phase]');
    expect(await tab.takeErrors()).toEqual([]);

    await tab.evaluate(() => {
      setTimeout(() => {
        throw new Error('On purpose');
      });
    });
    await tab.until(tab.takeErrors).toEqual([expect.stringContaining('On purpose')]);
  });

  test('in the hunt, typed commands are answered and change the room', async () => {
    const portal = await startPortal();
    const { visitor, path } = await startHunt(portal);
    const tab = await openTab(portal, visitor);
    await tab.goto(path);
    await tab.type('#command', 'open mailbox\n');
    await tab.shows('#transcript', 'open mailbox');
    await tab.type('#command', 'take note\n');
    await tab.shows('#inventory', 'note');
    await tab.type('#command', 'north\n');
    await tab.shows('[data-room=FRONT-PORCH]');
    await tab.photograph('hunt');
  });

  test('in Lights Out, keys light up and walk, and a rival’s light gives them away', async () => {
    const match = watchMatches();
    const { portal, path, people, start } = await openRoom();
    await start();
    const ben = await enterArena(people[1], path);
    const tab = await openTab(portal, people[0]);
    await tab.goto(path);
    await tab.shows('#arena[data-phase=countdown]');
    portal.clock.advance(3000);
    await tab.shows('#arena[data-phase=playing]');

    const [ada] = match().players;
    const shownY = async () => (await tab.find('[data-mood]:not([data-player])')).y;
    const before = { y: ada.y, shownY: await shownY() };
    await tab.press('f');
    await tab.keyDown('w');
    await tab.until(() => ada.y).toBeLessThan(before.y - 20);
    await tab.keyUp('w');
    await tab.until(shownY).toBeLessThan(before.shownY - 10);

    const rival = '#arena [data-player]:not([hidden])';
    expect(await tab.find(rival)).toBeNull();
    await ben.hold({ toggleLight: true }, 1);
    await tab.shows(rival);
    await tab.photograph('lights-out');
  });

  test('in Phack Man, walking gathers industry, and a key opens the gadget menu', async () => {
    const { portal, visitor, run } = await newRun();
    const tab = await openTab(portal, visitor);
    await tab.goto(run.path);
    await tab.shows('#arena[data-phase=playing]');
    await tab.keyDown('d');
    await tab
      .until(() => tab.evaluate(() => Number(document.querySelector('#industry').dataset.count)))
      .toBeGreaterThan(NODES.startingIndustry);
    await tab.keyUp('d');
    await tab.photograph('phack-man');
    await tab.press('v');
    await tab.shows('[data-screen=menu]');
    await tab.photograph('phack-man-menu');
  });

  test('a host sees a guest arrive, chats, and starts a round', async () => {
    const { portal, path, people, join } = await openRoom(['Ada'], { game: null });
    await people[0].submit(`${path}/settings`, { game: 'hunt' });
    const tab = await openTab(portal, people[0]);
    await tab.goto(path);
    await join('Benedict');
    await tab.shows('#standings', 'Benedict');
    await tab.type('#chat-form [name=message]', 'Lights off\n');
    await tab.shows('#room-chat', 'Lights off');
    await tab.photograph('lobby');
    await tab.click('#start-form button');
    await tab.shows('#party-strip', 'Benedict');
    await tab.type('#command', 'hint\n');
    await tab.shows('#transcript [data-outcome]');
    await tab.photograph('round');
  });

  test('an untouched big screen follows a night to its podium', async () => {
    const { portal, path, people, join } = await openRoom(['Ada', 'Ben'], { game: null });
    const order = (action, fields) => people[0].submit(`${path}/${action}`, fields);
    const tab = await openTab(portal, portal.visitor());
    await tab.goto(`${path}/screen`);
    await join('Cleo');
    await tab.shows('#tv-main', 'Cleo');
    await tab.photograph('screen-lobby');
    await order('settings', { game: 'hunt' });
    await order('start');
    await tab.shows('.lane');
    await tab.photograph('screen-race');
    await order('end-round');
    await order('end-round');
    await order('finish');
    await tab.shows('#podium', 'Cleo');
    await tab.photograph('screen-podium');
  });

  test('the editor saves what is typed, and undoes it', async () => {
    const portal = await startPortal();
    const author = await editing(portal, starterHouse());
    const name = () => author.house().rooms.kitchen.name;
    const before = name();
    const tab = await openTab(portal, author.visitor);
    await tab.goto(`${author.path}/edit`);
    await tab.photograph('editor-plan');
    await tab.goto(`${author.path}/edit?view=room&room=kitchen`);
    await tab.type('[name=room-name]', 'Z');
    await tab.until(name).toContain('Z');
    await tab.shows('#save-state[data-state=saved]');
    await tab.photograph('editor-room');
    await tab.click('#undo');
    await tab.until(name).toBe(before);
  });
});
