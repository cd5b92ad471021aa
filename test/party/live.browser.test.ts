import { expect } from 'vitest';
import { MAX_CHAT_LINES } from '../../server/party/chat.ts';
import { browserTest, openPage, visitAs } from '../support/browser.ts';
import { openRoom } from '../support/rooms.ts';

async function hostsPage(names) {
  const room = await openRoom(names);
  const page = await openPage(room.portal);
  await visitAs(page, room.people[0], room.path);
  return { ...room, page };
}

browserTest('a host’s second tab shows the rules as they are', async () => {
  const { page: first, path } = await hostsPage();
  const second = await first.context().newPage();
  await second.goto(path);
  for (const page of [first, second]) await page.getByText('House rules').click();
  const lives = (page, count) => page.locator(`#lives-${count}`);

  for (const [mover, other, count] of [
    [first, second, 1],
    [second, first, 2],
    [first, second, 1],
    [second, first, 2],
  ]) {
    await lives(mover, count).check();
    await expect.poll(() => lives(other, count).isChecked()).toBe(true);
    await mover.locator('#settings-form:not(.htmx-request)').waitFor();
  }
});

browserTest('a right-to-left name has its colon on the side of the message', async () => {
  const { page, path, people } = await hostsPage(['Ada', 'שלום']);
  await people[1].post(`${path}/chat`, { message: 'Hello' });

  const { nameLeft, lettersLeft } = await page.locator('[data-kind=said]').evaluate((line) => {
    const letters = document.createRange();
    letters.selectNodeContents(line.querySelector('.camper').firstChild);
    return {
      nameLeft: line.getBoundingClientRect().left,
      lettersLeft: letters.getBoundingClientRect().left,
    };
  });
  expect(lettersLeft).toBeCloseTo(nameLeft, 0);
});

browserTest('a lobby that was sent only changes is the same as a fresh one', async () => {
  const { page, path, people, join } = await hostsPage();
  const [ada, ben] = people;
  const lobby = () =>
    page.locator('.lobby__floor').evaluate((floor) => ({
      text: floor.textContent.replace(/\s/g, ''),
      bunks: [...floor.querySelectorAll('.bunk')].map((bunk) => [
        bunk.dataset.state,
        bunk.querySelector('svg').innerHTML,
      ]),
    }));
  await page.locator('#add-sleepy').press('Enter');
  await page.locator('#bunk-3 #add-sleepy:focus').waitFor();
  const onlookers = [];
  for (const name of ['Eve', 'Flo', 'Gus']) {
    onlookers.push(await join(name));
    await onlookers.at(-1).post(`${path}/sit-out`);
  }
  const guests = [await join('Cy'), await join('Di'), ...onlookers];
  await ben.post(`${path}/ready`, { ready: 'true' });
  await guests[3].post(`${path}/name`, { name: '<b>Flora</b>' });
  await guests[0].post(`${path}/leave`);
  await guests[2].post(`${path}/seat`);
  for (let line = 0; line <= MAX_CHAT_LINES; line++) {
    await [ada, ben, guests[1]][line % 3].post(`${path}/chat`, { message: `Line ${line}.` });
  }
  await page.getByText(`Line ${MAX_CHAT_LINES}.`).waitFor();
  const updated = await lobby();

  await page.reload();
  await expect.poll(lobby).toEqual(updated);
});

browserTest('toasts and the offline notice do not cover each other', async () => {
  const { page } = await hostsPage();
  await page.setViewportSize({ width: 320, height: 640 });
  await page.locator('#chat-form [name=message]').fill('z'.repeat(201));
  await page.keyboard.press('Enter');
  await page.locator('.toast').waitFor();
  await page.context().setOffline(true);
  await page.locator('#room-offline').waitFor();

  const notice = await page.locator('#room-offline').boundingBox();
  const toasts = await page.locator('#toasts').boundingBox();
  expect(toasts.y).toBeGreaterThanOrEqual(notice.y + notice.height);
});
