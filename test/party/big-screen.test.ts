import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { guessingGame } from '../support/guessing-game.ts';
import { eventually, openRoom, watchRoom } from '../support/rooms.ts';

/** A night of the guessing game, whose answer is 5, and a television that has never played. */
async function night(names = ['Ada', 'Ben', 'Cy']) {
  const room = await openRoom(names, { game: 'nearest', games: [guessingGame().create] });
  const { portal, path, people } = room;
  const tv = portal.visitor();
  const guess = (index, number) => people[index].submit(`${path}/guess`, { number });
  return {
    ...room,
    tv,
    guess,
    look: () => tv.get(`${path}/screen`),
    watch: () => watchRoom(tv, `${path}/screen`),
    async play(...numbers) {
      await room.start();
      for (const [index, number] of numbers.entries()) await guess(index, number);
    },
  };
}

const tableOn = ({ $ }) =>
  $('#standings [data-member][data-points]')
    .toArray()
    .map((row) => `${$(row).find('bdi').text()} ${row.attribs['data-points']}`);

test('a screen takes no seat, and shows people arriving, with their names as text', async () => {
  const { code, join, look, watch, tv } = await night(['Ada']);
  const page = await watch();
  await join('<i>Ben</i>');
  await eventually(() => expect(page.text()).toContain('<i>Ben</i>'));
  const screen = await look();
  expect(tableOn(screen)).toEqual(['Ada 0', '<i>Ben</i> 0']);
  expect(screen.$('#room-code').text()).toBe(code);
  expect(screen.$('.join__qr svg')).toHaveLength(1);
  expect(screen.$('.bill li').text()).toBe('Guess.');
  expect([...tv.jar.keys()]).toEqual(['curfew_screen']);
});

test('it follows a night to the podium, and even the host’s own gets no notes', async () => {
  const { path, people, start, guess, look } = await night();
  const [ada] = people;
  const page = await watchRoom(ada, `${path}/screen`);
  await start();
  await guess(1, 5);
  const racing = await look();
  expect(racing.$('.lane')).toHaveLength(3);
  expect(racing.$('.lane[data-done] bdi').text()).toBe('Ben');
  expect(tableOn(racing)).toEqual(['Ada 0', 'Ben 0', 'Cy 0']);

  await guess(0, 9);
  await guess(2, 6);
  expect((await look()).$('#placings bdi').text()).toBe('BenCyAda');
  await ada.submit(`${path}/end-round`);
  expect(tableOn(await look())).toEqual(['Ben 100', 'Cy 55', 'Ada 10']);

  await ada.submit(`${path}/finish`);
  await eventually(() => expect(load(page.pushes.join(''))('#podium bdi').text()).toBe('BenCyAda'));
  expect(page.text()).toContain('Wild guess');
  expect(page.text()).not.toContain('Said');
});

test('only the host can hide the code and its QR', async () => {
  const { path, code, people, look } = await night();
  expect((await people[1].post(`${path}/screen/code`, { hidden: 'true' })).status).toBe(403);
  await people[0].submit(`${path}/screen/code`, { hidden: 'true' });
  const { $ } = await look();
  expect($('#tv-join').html()).toBe('');
  expect($('title, #tv').text()).not.toContain(code);
  await people[0].submit(`${path}/screen/code`, { hidden: 'false' });
  expect((await look()).$('#room-code').text()).toBe(code);
});

test('a locked room keeps the screens it has, and a new one waits for the host', async () => {
  const { portal, path, people, look, watch } = await night();
  const [ada, ben] = people;
  await look();
  await watch();
  await ada.submit(`${path}/controls`, { locked: 'true' });
  expect((await look()).status).toBe(200);
  expect((await ada.get(`${path}/screen`)).status).toBe(200);

  const [projector, stranger] = [portal.visitor(), portal.visitor()];
  const waiting = await projector.get(`${path}/screen`);
  const number = waiting.$('#screen-number').text();
  expect(waiting.status).toBe(403);
  expect(waiting.html).not.toContain('Ben');
  expect((await watchRoom(projector, `${path}/screen`)).text()).not.toContain('Ben');

  expect((await ben.post(`${path}/screen/approve`, { number })).status).toBe(403);
  const mistyped = await ada.post(`${path}/screen/approve`, { number: '12' });
  expect(mistyped.html).toContain('No screen is showing that number');
  await ada.submit(`${path}/screen/approve`, { number });
  expect(tableOn(await projector.get(`${path}/screen`))).toHaveLength(3);
  expect((await stranger.get(`${path}/screen`)).status).toBe(403);
});

test('someone who was kicked cannot watch on a screen', async () => {
  const { path, people } = await night();
  await people[0].submit(`${path}/kick`, { member: 2 });
  expect((await people[1].get(`${path}/screen`)).status).toBe(403);
});

test('an eleventh screen is refused until one closes', async () => {
  const { look, watch } = await night();
  const pages = await Promise.all(Array.from({ length: 10 }, watch));
  expect((await look()).status).toBe(409);
  pages[0].socket.close();
  await eventually(async () => expect((await look()).status).toBe(200));
});

test('a screen whose room has gone says so', async () => {
  const { tv } = await night();
  expect((await tv.get('/rooms/ZZZZ/screen')).status).toBe(404);
  expect((await watchRoom(tv, '/rooms/ZZZZ/screen')).text()).toContain('This room has closed');
});

test('the results are for anyone with the link, and keep the room’s code to its members', async () => {
  const { path, people, play, tv } = await night();
  await play(4, 6, 1);
  const { location } = await people[0].post(`${path}/finish`);
  const shared = await tv.get(location);
  expect(tableOn(shared)).toEqual(['Ada 78', 'Ben 78', 'Cy 10']);
  expect(shared.$('h1').text()).toBe('Ada and Ben won!');
  expect(shared.$('#podium [data-rank=1] bdi')).toHaveLength(2);
  expect(shared.$('#rounds details li')).toHaveLength(3);
  expect(shared.$('[data-award="Wild guess"] bdi').text()).toBe('Cy');
  expect(shared.$('#standings [aria-current]')).toHaveLength(0);
  expect(shared.html).not.toContain(path);

  const own = await people[2].get(location);
  expect(own.$('#standings [aria-current] bdi').text()).toBe('Cy');
  expect(own.$(`main a[href="${path}"]`)).toHaveLength(1);
  expect((await tv.get('/nights/no-such-night')).status).toBe(404);
});

test('the host of a locked room can turn off its screens, but for their own', async () => {
  const { path, people, look, watch } = await night();
  const [ada, ben] = people;
  await look();
  const [theirs, own] = [await watch(), await watchRoom(ada, `${path}/screen`)];
  expect((await ada.post(`${path}/screen/dismiss`)).status).toBe(409);
  await ada.submit(`${path}/controls`, { locked: 'true' });
  expect((await ben.post(`${path}/screen/dismiss`)).status).toBe(403);

  await ada.submit(`${path}/screen/dismiss`);
  await eventually(() => expect(theirs.socket.readyState).toBe(theirs.socket.CLOSED));
  expect((await look()).status).toBe(403);
  expect(own.socket.readyState).toBe(own.socket.OPEN);
});

test('whoever reads the results stays in the room, and follows it into another night', async () => {
  const { portal, path, people, play } = await night();
  const [ada, ben] = people;
  await play(4, 6, 1);
  const { location } = await ada.post(`${path}/finish`);
  const [hosts, guests] = [await ada.get(location), await ben.get(location)];
  expect((await ada.get(hosts.$('#night-csv').attr('href'))).html).toContain('night_points');
  expect(guests.$('#night-csv')).toHaveLength(0);

  const query = hosts.$('#party-strip').attr('data-live').split('/live')[1];
  const pages = [await watchRoom(ada, path, query), await watchRoom(ben, path, query)];
  portal.clock.advance(31_000);
  expect((await ben.get(path)).$('#standings [data-state=host] bdi').text()).toBe('Ada');
  expect(pages[0].text()).not.toContain('Carry on');

  await ada.submit(`${path}/start`);
  await eventually(() => expect(pages[1].text()).toContain('Carry on'));
  expect((await ada.get(location)).$('#party-strip, #night-csv')).toHaveLength(0);
});
