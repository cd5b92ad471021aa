import { expect, onTestFinished, test, vi } from 'vitest';
import { DROP_GRACE_MS } from '../../server/arena/protocol/silence.ts';
import { CLOSING_SCENE_MS } from '../../server/games/hunt/play/race.ts';
import { compileHouse, solve } from '../../server/games/hunt/rules/index.ts';
import { BREAK_MS } from '../../server/games/lights-out/play/heats.ts';
import { lightsOut } from '../../server/games/lights-out/rules/game.ts';
import { takeOut } from '../../server/games/lights-out/rules/hits.ts';
import { RESULTS_MS } from '../../server/games/phack-man/play/race.ts';
import { enterArena } from '../support/fighter.ts';
import { storedHouse } from '../support/houses.ts';
import { storedRun } from '../support/hunter.ts';
import { runAt } from '../support/janitor.ts';
import { textOf } from '../support/matches.ts';
import { eventually, openRoom, tableOn, watchRoom } from '../support/rooms.ts';
import { HTMX } from '../support/visitor.ts';

const TEN_MINUTES_MS = 600_000;
const ANSWERS = ['Khufu', 'papyrus', 'Anubis'];
const QUIZ = {
  title: 'Egypt',
  treasure: 'scarab',
  pasted: `Whose pyramid is tallest? ${ANSWERS[0]}
    What did scribes write on? ${ANSWERS[1]}
    Who has a jackal’s head? ${ANSWERS[2]}`,
};

/**
 * The points rule, written out again. The places are worth 100 down to 10 in even steps, and each
 * group of equals, best first, shares the places that it fills.
 */
function award(groups) {
  const count = groups.flat().length;
  const worths = Array.from({ length: count }, (_, place) => 100 - (90 * place) / (count - 1));
  for (const group of groups) {
    const shared = worths.splice(0, group.length);
    const points = Math.round((shared[0] + shared.at(-1)) / 2);
    for (const pupil of group) pupil.points += points;
  }
}

const oneByOne = (pupils) => pupils.map((pupil) => [pupil]);
const without = (pupils, others) => pupils.filter((pupil) => !others.includes(pupil));

/** A teacher who sits out, a television, and every page that the class has open. */
async function openClass() {
  const { portal, path, people, join } = await openRoom(['Teacher'], { game: null });
  const teacher = { visitor: people[0] };
  const tv = { visitor: portal.visitor() };
  const pupils = [];
  const pages = new Map();
  const received = [];

  /** Waits for the socket to close, or the clock could run on with the server still holding it. */
  async function sleep(person) {
    const { socket } = pages.get(person) ?? {};
    pages.delete(person);
    if (!socket) return;
    socket.close();
    await eventually(() => expect(socket.readyState).toBe(socket.CLOSED));
  }
  /** Loads the page where they belong, as a phone does when it is sent on, woken or reloaded. */
  async function load(person) {
    await sleep(person);
    const { visitor } = person;
    person.path = person === tv ? `${path}/screen` : (await visitor.get(`${path}/play`)).location;
    const { status, $ } = await visitor.get(person.path);
    expect(status).toBe(200);
    const live = $('[data-live]').attr('data-live');
    const page = await watchRoom(visitor, ...live.split('/live'));
    pages.set(person, page);
    received.push({ person, html: $.html('[data-live]'), pushes: page.pushes });
    person.$ = $;
  }
  /** Resolves once every open page has read all that it was sent. */
  const sync = () =>
    Promise.all(
      [...pages.values()].map(({ socket, pushes }) => {
        const seen = pushes.length;
        socket.send('ping');
        return eventually(() => expect(pushes.slice(seen)).toContain(''));
      }),
    );

  await teacher.visitor.submit(`${path}/sit-out`);
  await Promise.all([teacher, tv].map(load));
  return {
    portal,
    path,
    teacher,
    tv,
    pupils,
    received,
    load,
    sleep,
    order: (host, action, fields) => host.visitor.submit(`${path}/${action}`, fields),
    async arrive() {
      const name = `Pupil ${pupils.length + 1}`;
      const pupil = { name, visitor: await join(name), points: 0 };
      pupils.push(pupil);
      await load(pupil);
      return pupil;
    },
    async leave(person) {
      await sleep(person);
      expect((await person.visitor.post(`${path}/leave`)).status).toBe(303);
    },
    /** Whoever is awake goes where they now belong. */
    carryOn: () => Promise.all([...pages.keys()].map(load)),
    async pass(ms) {
      await sync();
      portal.clock.advance(ms);
      await sync();
    },
    async expectTable(viewer, address = path) {
      const best = pupils.toSorted((a, b) => b.points - a.points);
      const rows = best.map(({ name, points }) => `${name} ${points}`);
      expect(tableOn(await viewer.visitor.get(address))).toEqual(rows);
    },
  };
}

async function huntRace(night) {
  const { portal, path, teacher, tv, pupils, received, order, load, sleep, pass } = night;
  const { location: sheet } = await teacher.visitor.submit('/hunt/houses/new', QUIZ);
  const { location: cover } = await teacher.visitor.post(sheet.replace('answers', 'publish'));
  await order(teacher, 'settings', { game: 'hunt', house: cover.split('/').at(-1), minutes: 15 });
  received.length = 0;
  await order(teacher, 'start');
  await night.carryOn();

  const racers = [...pupils];
  const house = storedHouse(portal, racers[0].path);
  const { seed, difficulty } = storedRun(portal, racers[0].path);
  const { commands } = solve(compileHouse(house), { seed, difficulty });
  const isFind = (command) => /^take .*scarab/.test(command);
  async function type({ visitor, path }, typed) {
    for (const command of typed) {
      expect((await visitor.post(`${path}/commands`, { command }, HTMX)).status).toBe(200);
    }
  }

  const [longestSeated] = racers;
  const [winner, second, sleeper, neverWakes] = [20, 0, 30, 31].map((index) => racers[index]);
  const [foundAll, foundOne] = [racers.slice(10, 12), racers.slice(12, 15)];
  const firstFind = commands.findIndex(isFind) + 1;
  for (const pupil of [...foundOne, sleeper]) await type(pupil, commands.slice(0, firstFind));
  for (const pupil of foundAll) {
    await type(pupil, commands.slice(0, commands.findLastIndex(isFind) + 1));
  }
  await load(foundOne[0]);
  await type(winner, commands);
  await pass(20_000);
  await type(second, commands);
  const latecomer = await night.arrive();
  expect(latecomer.path).toBe(path);

  await Promise.all([teacher, sleeper, neverWakes].map(sleep));
  await pass(TEN_MINUTES_MS);
  await load(longestSeated);
  expect(longestSeated.$('#end-round').length).toBe(0);
  await Promise.all([teacher, sleeper].map(load));
  expect(teacher.$('#end-round')).toHaveLength(1);
  await type(sleeper, commands.slice(firstFind));
  await pass(15 * 60_000 - TEN_MINUTES_MS - 20_000);

  const names = [house.rooms, house.items].flatMap(Object.values).map(({ name }) => name);
  const secretsToldTo = (people) => {
    const told = received.filter(({ person }) => people.includes(person));
    const text = told.flatMap(({ html, pushes }) => [html, ...pushes]).join();
    expect(text).toContain('Home in');
    return [...ANSWERS, ...names].filter((word) => new RegExp(`\\b${word}\\b`, 'i').test(text));
  };
  expect(secretsToldTo([tv, ...pupils])).toEqual([]);
  expect(secretsToldTo([teacher])).toContain(house.rooms[house.startRoom].name);

  const groups = [...oneByOne([winner, second, sleeper]), foundAll, foundOne];
  award([...groups, without(racers, groups.flat())]);
  await pass(CLOSING_SCENE_MS);
  await load(neverWakes);
}

/** Whoever came later is the better fighter: they land more hits, and last longer. */
async function heats(night) {
  const { portal, path, teacher, pupils, order, load, sleep, pass } = night;
  const start = vi.spyOn(lightsOut, 'start');
  onTestFinished(() => start.mockRestore());

  /** Gives each heat's people, best first. */
  async function playStage(entrants, heatCount, meanwhile = () => {}) {
    await eventually(() => expect(start).toHaveBeenCalledTimes(heatCount));
    const cabins = start.mock.results.map(({ value }) => ({ state: value, people: [] }));
    start.mockClear();
    for (const pupil of entrants) {
      const title = await textOf(pupil.visitor, path, '#heat b');
      cabins[Number(title.match(/\d+/) ?? 1) - 1].people.push(pupil);
      pupil.fighter = await enterArena(pupil.visitor, path);
    }
    const playerOf = (pupil) =>
      cabins.find(({ people }) => people.includes(pupil)).state.players[pupil.fighter.viewer];
    async function fight(ms) {
      for (let left = ms; left > 0; left -= 2000) {
        portal.clock.advance(Math.min(left, 2000));
        await Promise.all(entrants.map(({ fighter }) => fighter.sync()));
      }
    }
    await fight(3100);
    await meanwhile(fight);
    for (const pupil of entrants) playerOf(pupil).tally.hits = pupils.indexOf(pupil);
    for (const turn of [0, 1, 2]) {
      for (const { state, people } of cabins) {
        if (turn < people.length - 1) takeOut(state, playerOf(people[turn]), 'knockout');
      }
      await fight(100);
    }
    await fight(4000);
    await Promise.all(entrants.map(({ fighter }) => fighter.drop()));
    await pass(BREAK_MS);
    return cabins.map(({ people }) => people.toReversed());
  }

  /** Every winner goes through, then the best runners-up. The rest tie by their place in a heat. */
  function sift(results, places) {
    const [winners, ...rest] = [0, 1, 2, 3].map((rank) =>
      results.flatMap((heat) => heat[rank] ?? []),
    );
    const runnersUp = pupils.filter((pupil) => rest[0].includes(pupil));
    const lucky = runnersUp.slice(winners.length - places);
    return {
      through: pupils.filter((pupil) => [...winners, ...lucky].includes(pupil)),
      out: rest.map((group) => without(group, lucky)),
    };
  }

  const [sleeper, reloader] = [pupils[5], pupils[39]];
  await sleep(sleeper);
  await order(teacher, 'settings', { game: 'lights-out' });
  await order(teacher, 'start');
  const first = await playStage(without(pupils, [sleeper]), 10, async (fight) => {
    await reloader.fighter.drop();
    await load(reloader);
    reloader.fighter = await enterArena(reloader.visitor, path);
    await fight(DROP_GRACE_MS);
  });
  const afterHeats = sift(first, 12);
  const afterSemis = sift(await playStage(afterHeats.through, 3), 4);
  const [final] = await playStage(afterSemis.through, 1);
  award([...oneByOne(final), ...afterSemis.out, ...afterHeats.out, [sleeper]]);
  await load(sleeper);
}

async function phackManRace(night, host) {
  const { portal, pupils, order, load, sleep, pass } = night;
  const [sleeper, leaver, deepest, ...scorers] = pupils.slice(2, 11);
  await sleep(sleeper);
  await order(host, 'settings', { game: 'phack-man', minutes: 1 });
  await order(host, 'start');
  await night.carryOn();

  const runOf = ({ visitor, path }) => runAt(portal, visitor, path);
  const scoring = (points) => (state) =>
    Object.assign(state.ledgers[0].points, { industry: points });
  await runOf(deepest).finish(10, 2);
  for (const [index, pupil] of scorers.entries()) {
    runOf(pupil).stage(scoring(900 - 100 * Math.floor(index / 2)));
  }
  runOf(leaver).stage(scoring(50));
  await pass(20_000);
  await night.leave(leaver);
  await load(scorers[0]);
  await pass(40_000);
  await eventually(async () =>
    expect(await textOf(host.visitor, host.path, '#screen')).toContain('ranked as you stand'),
  );
  await pass(RESULTS_MS);

  const pairs = [0, 2, 4].map((from) => scorers.slice(from, from + 2));
  const groups = [[deepest], ...pairs, [leaver]];
  award([...groups, without(pupils, groups.flat())]);
}

test('a class of forty on one address plays all three games, and the table is right', async () => {
  const night = await openClass();
  const { portal, path, teacher, tv, pupils } = night;
  async function restart() {
    await portal.restart();
    await night.carryOn();
  }
  while (pupils.length < 39) await night.arrive();

  await huntRace(night);
  await night.expectTable(teacher);
  await restart();

  await heats(night);
  await night.expectTable(teacher);
  await night.leave(teacher);
  await restart();

  const [host] = pupils;
  await phackManRace(night, host);
  await night.expectTable(host);

  const { location: results } = await night.order(host, 'finish');
  await restart();
  await night.expectTable(tv, results);
  const podium = (await tv.visitor.get(`${path}/screen`)).$('#podium [data-rank=1] bdi');
  expect(podium.first().text()).toBe(pupils.toSorted((a, b) => b.points - a.points)[0].name);
});
