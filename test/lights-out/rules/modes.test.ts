import { describe, expect, test } from 'vitest';
import { distance } from '../../../server/games/kit/geometry.ts';
import { reportFor } from '../../../server/games/lights-out/listing.ts';
import { forfeit } from '../../../server/games/lights-out/rules/match.ts';
import { winnersIn } from '../../../server/games/lights-out/rules/modes.ts';
import { P1, P2, P3, P4, playing } from './support.ts';

const FOUR = [P1, P2, P3, P4];
const placings = ({ result }) => FOUR.map((s) => result.players.find((p) => p.seat === s).placing);

function expectWinners(match, winners) {
  expect(match.result.winners).toEqual(winners);
  expect(winnersIn(match.seenBy('onlooker'))).toEqual(winners);
}

describe('two against two', () => {
  const teams = (setup = {}) => playing({ mode: 'teams', seats: FOUR, ...setup });

  test('team-mates see each other and each other’s throws, and nobody else does', () => {
    const match = teams();
    expect(FOUR.map((seat) => match.seatsSeenBy(seat))).toEqual([[P3], [P4], [P1], [P2]]);
    expect(match.seatsSeenBy('onlooker')).toEqual([]);
    match.place(P1, 100, 280).throw(P1).wait(0.5);
    expect(match.seenBy(P3).flyingPillows).toHaveLength(1);
    expect(match.seenBy(P4).flyingPillows).toEqual([]);
  });

  test('a pillow passes through a team-mate, and hits the rival behind', () => {
    const match = teams().place(P1, 400, 280).place(P3, 450, 280).place(P2, 520, 280);
    match.toggleLight(P1).throw(P1).wait(1);
    expect(FOUR.map((seat) => match.player(seat).hearts)).toEqual([3, 2, 3, 3]);
  });

  test('a team-mate’s footsteps are not heard, so any other step is a rival’s', () => {
    const match = teams().place(P2, 300, 400);
    match.tick([P3, { moveY: -1 }]);
    expect(match.heardBy(P1, 'step')).toEqual([]);
    expect(match.heardBy(P2, 'step')).toHaveLength(1);
  });

  test('someone who is out sees their team-mate, and nothing that they could call out', () => {
    const match = teams({ lives: 1 }).hit(P2, P1).wait(1);
    expect(match.result).toBeUndefined();
    expect(match.seenBy(P1)).toMatchObject({ seesAll: false, loosePillows: [] });
    expect(match.seatsSeenBy(P1)).toEqual([P3]);
  });

  test('a pair wins together, though one of them fell', () => {
    const match = teams({ lives: 1 }).hit(P2, P1).place(P2, 900, 400).hit(P3, P4).hit(P3, P2);
    expectWinners(match, [P1, P3]);
    expect(placings(match)).toEqual([1, 3, 1, 3]);
    expect(match.result.ending).toBe('knockout');
    expect(reportFor(match.result, P1)).toMatchObject({ won: true, summary: 'Won a team match' });
    expect(reportFor(match.result, P2)).toMatchObject({ won: false, summary: 'Lost a team match' });
  });

  test('at the bell, hearts are added up', () => {
    const match = teams();
    for (const [seat, hearts] of [3, 2, 1, 3].entries()) match.player(seat).hearts = hearts;
    expectWinners(match.ringBell(), [P2, P4]);
    expect(match.result.ending).toBe('timeout');
  });

  test('level pairs go to sudden death as pairs, without those who fell earlier', () => {
    const match = teams({ lives: 1 }).hit(P2, P1).place(P2, 900, 400).hit(P3, P4).ringBell();
    expect(match.seenBy(P2).suddenDeath).toBe(true);
    expect(FOUR.map((seat) => match.player(seat).hearts)).toEqual([0, 1, 1, 0]);
    expectWinners(match.hit(P2, P3), [P2, P4]);
  });

  test('pairs still level after sudden death draw', () => {
    const match = teams().ringBell();
    expect(match.seatsSeenBy(P1)).toEqual([P3]);
    expectWinners(match.ringBell(), []);
    expect(placings(match)).toEqual([1, 1, 1, 1]);
  });

  test('someone who leaves has no share in their team’s win', () => {
    const match = teams({ lives: 1 });
    forfeit(match.state, P1);
    match.hit(P3, P2).hit(P3, P4);
    expect(match.result.winners).toEqual([P3]);
    expect(placings(match)).toEqual([4, 2, 1, 2]);
  });
});

describe('Bookworm', () => {
  const bookworm = (setup = {}) => playing({ mode: 'bookworm', seats: FOUR, ...setup });
  const comicOf = (match) => match.seenBy('onlooker').comic;

  function take(match, seat) {
    const { x, y } = comicOf(match).place;
    return match.place(seat, x, y).tick();
  }

  /** Reads some of the comic on the floor, and switches off again. */
  const read = (match, seat, pages) =>
    take(match, seat).toggleLight(seat).wait(pages).toggleLight(seat);

  test('everyone sees the comic on the floor, and then who has it but not where', () => {
    const match = take(bookworm(), P2).tick([P2, { moveX: 1 }]);
    expect(comicOf(match)).toMatchObject({ holder: P2, place: undefined });
    expect(match.seatsSeenBy(P1)).toEqual([]);
  });

  test('a page takes a second of light, and none is read in the dark', () => {
    const match = take(bookworm(), P2).wait(3);
    expect(comicOf(match).pages).toEqual([0, 0, 0, 0]);
    match.toggleLight(P1).toggleLight(P2).wait(3);
    expect(comicOf(match)).toMatchObject({ pages: [0, 3, 0, 0], pagesLeft: 5 });
  });

  test('a hit drops it, and the reader cannot take it back for a moment', () => {
    const match = read(bookworm(), P2, 2).hit(P1, P2);
    expect(comicOf(match)).toMatchObject({ place: { x: 480, y: 280 }, pagesLeft: 6 });
    expect(comicOf(take(match, P2).wait(1)).holder).toBeUndefined();
    expect(comicOf(take(match, P3)).holder).toBe(P3);
  });

  test('a finished comic is followed by another, well away', () => {
    const match = read(bookworm(), P1, 8);
    expect(comicOf(match)).toMatchObject({ pages: [8, 0, 0, 0], pagesLeft: 8 });
    expect(distance(comicOf(match).place, match.player(P1))).toBeGreaterThanOrEqual(350);
  });

  test('nobody can hide with it for more than six seconds', () => {
    const match = take(bookworm(), P1);
    expect(match.ticksUntil(() => comicOf(match).place)).toBe(360);
  });

  test('a knockout sends you back to bed for two seconds, with your pages and new hearts', () => {
    const match = read(bookworm({ lives: 1 }), P2, 2).hit(P1, P2);
    const { pages } = match.player(P2).tally;
    expect(match.seenBy(P2)).toMatchObject({ seesAll: false, me: { x: 1080, y: 120 } });
    expect(match.seenBy(P2).roster[P2].hearts).toBe(1);
    expect(pages).toBe(2);
    expect(match.player(P1).tally.knockouts).toBe(1);
    expect(match.hold(P2, { moveY: 1 }, 1.9).player(P2).y).toBe(120);
    expect(match.hold(P2, { moveY: 1 }, 0.5).player(P2).y).toBeGreaterThan(120);
  });

  test('the twentieth page wins at once, and the rest are placed by pages', () => {
    const match = bookworm();
    for (const [seat, pages] of [5, 0, 18, 9].entries()) match.player(seat).tally.pages = pages;
    expectWinners(read(match, P3, 2), [P3]);
    expect(match.result.ending).toBe('target');
    expect(placings(match)).toEqual([3, 4, 1, 2]);
  });

  test('at the bell pages beat hearts', () => {
    const match = read(bookworm(), P2, 1).hit(P1, P2);
    expectWinners(match.ringBell(), [P2]);
  });

  test('those who are level on both go to sudden death, which has no comic and no way back', () => {
    const match = bookworm();
    for (const seat of [P1, P4]) match.player(seat).tally.pages = 4;
    expect(comicOf(match.ringBell())).toBeUndefined();
    expectWinners(match.hit(P4, P1), [P4]);
    expect(placings(match)[P1]).toBe(2);
  });

  test('someone who leaves drops the comic, and gives up their lead', () => {
    const match = read(bookworm({ seats: [P1, P2, P3] }), P1, 3);
    forfeit(match.state, P1);
    expect(comicOf(match.tick()).place).toBeDefined();
    forfeit(match.state, P2);
    expectWinners(match, [P3]);
  });
});
