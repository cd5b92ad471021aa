import { expect, test } from 'vitest';
import { lightsOutListing, reportFor } from '../../../server/games/lights-out/listing.ts';
import { forfeit } from '../../../server/games/lights-out/rules/match.ts';
import { P1, P2, P3, P4, playing, WEST } from './support.ts';

const earnedBy = (match, seat) => reportFor(match.result, seat).achievements;

test('a match adds to each board, for winner and loser', () => {
  const { result } = playing({ lives: 2 }).throw(P1).wait(2).hit(P1, P2).hit(P1, P2);
  expect(reportFor(result, P1)).toMatchObject({
    won: true,
    score: 900,
    summary: 'Won a match of 2',
    entries: [
      { board: 'wins', amount: 1 },
      { board: 'knockouts', amount: 1 },
      { board: 'accuracy', amount: 2, outOf: 3 },
    ],
  });
  expect(reportFor(result, P2)).toMatchObject({
    won: false,
    score: 0,
    summary: 'Second in a match of 2',
  });
  expect(lightsOutListing.boards.map(({ id }) => id)).toEqual([
    'wins',
    'rating',
    'knockouts',
    'accuracy',
  ]);
});

test('nobody wins a draw', () => {
  const { result } = playing({ minutes: 1 }).wait(60 + 90);
  expect(reportFor(result, P1)).toMatchObject({
    won: false,
    summary: 'Drew a match of 2',
    achievements: [],
  });
});

test('a walkover is a win, but earns no achievement', () => {
  const match = playing();
  forfeit(match.state, P2);
  expect(reportFor(match.result, P1)).toMatchObject({ won: true, achievements: [] });
  expect(reportFor(match.result, P2).summary).toBe('Left a match of 2');
});

test('a silent, flawless sweep of the cabin earns most of the achievements', () => {
  const match = playing({ seats: [P1, P2, P3, P4], lives: 1 })
    .hit(P1, P2)
    .hit(P1, P3)
    .hit(P1, P4);
  expect(earnedBy(match, P1)).toEqual([
    'sweet-dreams',
    'top-bunk',
    'night-owl',
    'tiptoe',
    'unruffled',
    'dead-eye',
    'by-ear',
    'sandman',
  ]);
  expect(earnedBy(match, P2)).toEqual([]);
});

test('a loud, bright comeback from across the room earns the rest', () => {
  const match = playing({ lives: 2 }).hit(P2, P1).hit(P1, P2).wait(2);
  match.hold(P1, { moveY: 1, sprint: true }, 0.1).toggleLight(P1);
  match.player(P1).hasPillow = true;
  match.place(P1, 100, 280).place(P2, 740, 280).throw(P1).wait(2);
  expect(earnedBy(match, P1)).toEqual(['sweet-dreams', 'top-bunk', 'last-feather', 'air-mail']);
});

test('winning in sudden death earns Close Quarters', () => {
  const match = playing({ minutes: 1 }).wait(65).hit(P1, P2);
  expect(earnedBy(match, P1)).toContain('close-quarters');
});

test('a hit off a wall earns Off the Wall', () => {
  const match = playing({ lives: 1 }).place(P1, 400, 280).place(P2, 500, 280).toggleLight(P1);
  match.player(P1).bouncingPillow = true;
  match.hold(P1, { aim: Math.PI, throw: true }, 1 / 60).wait(2);
  expect(earnedBy(match, P1)).toContain('off-the-wall');
});

test('knocking one rival out twice does not make The Sandman’s three', () => {
  const match = playing({ seats: [P1, P2, P3], lives: 1 })
    .hit(P1, P3)
    .wait(1);
  match.place(P1, 400, 280).place(P2, 480, 280, WEST).arm(P1).arm(P2);
  match
    .tick([P1, { throw: true }], [P2, { throw: true }])
    .wait(1)
    .hit(P1, P2);
  expect(match.result.players[0]).toMatchObject({ seat: P1, knockouts: 3 });
  expect(earnedBy(match, P1)).not.toContain('sandman');
});
