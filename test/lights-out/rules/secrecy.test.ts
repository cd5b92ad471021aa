import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CABIN_IDS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { MODE_IDS } from '../../../server/games/lights-out/rules/modes.ts';
import { sweep } from '../../support/sweep.ts';
import { anySetup, hurriedBrawl } from './brawl.ts';
import { apart, beamTouches, isInShaft, roomAt, SEARCHLIGHT, TORCH } from './oracle.ts';
import { connect, Match } from './support.ts';

/** Within this of a boundary, the oracle accepts either answer. */
const DOUBT_PX = 2;
const LOUD = ['sprint', 'throw', 'thud', 'snore', 'creak', 'door', 'hit', 'knockout'];
const QUIET = ['step', 'pickup'];
const PRIVATE = ['lightOn', 'lightOff', 'powerUp'];
const PUBLIC = ['flash', 'shush', 'suddenDeath', 'wallsClose', 'thunder', 'lightning', 'page'];
const same = (a, b) => apart(a, b) < 0.05;
const shutDoorsIn = ({ surroundings }) =>
  surroundings.furniture.filter(({ kind }) => kind === 'door');

/** The first reason that a viewer has to see each thing, if any. A slack below 0 asks for certainty. */
function sight({ state, log }, { me, mate }, slack) {
  const room = roomAt(state, shutDoorsIn(state));
  // A ray marched in whole pixels can step over a corner, so certainty asks for a pixel to spare.
  if (slack < 0)
    room.furniture = room.furniture.map(([l, t, r, b]) => [l - 1, t - 1, r + 1, b + 1]);
  const recent = (kind, ticks) =>
    log.slice(-60).filter((e) => e.kind === kind && state.tick - e.at < ticks);
  const befell = (player, kind) => recent(kind, 9).some(({ seat }) => seat === player.seat);
  const beams = state.players.filter(({ light }) => light !== 'off');
  const { counselor } = state;
  const touches = (beam, cone, thing, radius) =>
    beamTouches(beam, cone, thing, radius + slack, room);
  const general = (thing, radius) =>
    (me?.hearts === 0 && 'knocked out') ||
    (state.phase !== 'paused' && recent('throw', 6).length > 0 && 'flash') ||
    (me?.nightVisionTicks > 0 && 'night vision') ||
    (state.phase === 'playing' &&
      recent('lightning', 48).length > 0 &&
      isInShaft(state, thing, radius + slack) &&
      'lightning') ||
    (beams.some((beam) => touches(beam, TORCH, thing, radius)) && 'beam') ||
    (counselor?.stage === 'sweeping' &&
      touches(counselor, SEARCHLIGHT, thing, radius) &&
      'Counselor');
  return {
    player: (player) =>
      (player.seat === mate && 'team') ||
      (beams.includes(player) && 'own light') ||
      (befell(player, 'hit') && !befell(player, 'knockout') && 'impact') ||
      general(player, 20),
    pillow: (pillow) =>
      (me && pillow.thrower === me.seat && 'own throw') ||
      (mate !== undefined && pillow.thrower === mate && 'team') ||
      (me && apart(me, pillow) <= 50 && 'glow') ||
      general(pillow, 10),
  };
}

function judgeSights(match, viewer, view, verdicts) {
  const { players, loosePillows, flyingPillows } = match.state;
  const [may, must] = [sight(match, viewer, DOUBT_PX), sight(match, viewer, -DOUBT_PX)];
  const rivals = players.filter((player) => player !== viewer.me && player.hearts > 0);
  for (const [kind, real, sent] of [
    ['player', rivals, view.others],
    ['pillow', loosePillows, view.loosePillows],
    ['pillow', flyingPillows, view.flyingPillows],
  ]) {
    for (const thing of sent) {
      const reason = real
        .filter((it) => same(it, thing))
        .map(may[kind])
        .find(Boolean);
      verdicts.add(reason ? `${kind} by ${reason}` : `LEAKED ${kind}`);
    }
    for (const thing of real.filter((it) => !sent.some((other) => same(it, other)))) {
      verdicts.add(must[kind](thing) ? `WITHHELD ${kind}` : `${kind} hidden`);
    }
  }
}

/** Every event in a frame must account for a different thing that happened since the last. */
function judgeSounds(happened, me, view, verdicts) {
  const unclaimed = [...happened];
  for (const { id, kind, ...told } of view.events) {
    const fields = Object.keys(told).sort().join();
    const explains = (real) => {
      if (PRIVATE.includes(kind)) return real.onlyFor === me?.seat;
      if (LOUD.includes(kind))
        return same(real, told) && 'seat' in told === ['hit', 'knockout'].includes(kind);
      if (!QUIET.includes(kind)) return !('x' in told);
      const coarse = Number.isInteger(told.pan * 2) && Number.isInteger(told.loudness * 4);
      const stood = real.listeners.find(({ seat }) => seat === me?.seat);
      return stood && apart(stood, real) <= 800 && fields === 'loudness,own,pan' && coarse;
    };
    const index = unclaimed.findIndex((real) => real.kind === kind && explains(real));
    verdicts.add(index < 0 ? `LEAKED ${kind}` : `heard ${kind}`);
    if (index >= 0) unclaimed.splice(index, 1);
  }
  for (const { kind } of unclaimed) {
    if (LOUD.includes(kind) || PUBLIC.includes(kind)) verdicts.add(`WITHHELD ${kind}`);
  }
}

/**
 * Moonlight is drawn from the room and the viewer's own place, so the room must be the same for
 * all. A door that opens tells no more than its bang, and a comic in hand has no place.
 */
function judgeRoom({ state }, view, wereShut, verdicts) {
  if (!isDeepStrictEqual(view.surroundings, state.surroundings)) verdicts.add('LEAKED furniture');
  const opened = wereShut.filter(
    (door) => !view.suddenDeath && !shutDoorsIn(view).some((shut) => isDeepStrictEqual(shut, door)),
  );
  for (const { left, top, width, height } of opened) {
    const centre = { x: left + width / 2, y: top + height / 2 };
    const banged = view.events.some((event) => event.kind === 'door' && same(event, centre));
    verdicts.add(banged ? 'door opened' : 'LEAKED a door');
  }
  if (state.comic?.holder !== undefined) {
    verdicts.add(view.comic.place ? 'LEAKED a comic' : 'comic hidden');
  }
}

/** Whose eyes a viewer has. Nobody who could call out to a team-mate sees everything. */
function standingOf(match, viewer) {
  const { mode, phase } = match.state;
  const seated = match.player(viewer);
  if (!seated || seated.out?.how === 'forfeit') return {};
  if (mode !== 'teams') return { me: seated };
  return { me: seated.out && phase !== 'over' ? undefined : seated, mate: viewer ^ 2 };
}

function watch(match, viewer, verdicts) {
  const receive = connect(match.state, viewer);
  let logged = 0;
  let shutDoors = [];
  return () => {
    const { view } = receive();
    const standing = standingOf(match, viewer);
    if (view.me?.seat !== standing.me?.seat) verdicts.add('LEAKED a body');
    judgeSights(match, standing, view, verdicts);
    judgeSounds(match.log.slice(logged), standing.me, view, verdicts);
    judgeRoom(match, view, shutDoors, verdicts);
    logged = match.log.length;
    shutDoors = shutDoorsIn(view);
  };
}

test('in every cabin and mode, decoded frames hold all that a viewer may know, and nothing else', () => {
  const verdicts = new Set();
  const keepsSecrets = (setup) => {
    const found = new Set();
    const match = new Match(setup);
    const watchers = [0, 1, 2, 3, 'onlooker'].map((viewer) => watch(match, viewer, found));
    hurriedBrawl(match, 1800, (_, tick) => {
      if (tick % 6 === 0) for (const judgeFrame of watchers) judgeFrame();
    });
    expect([...found].filter((verdict) => /LEAKED|WITHHELD/.test(verdict))).toEqual([]);
    for (const verdict of found) verdicts.add(verdict);
  };
  const pairs = CABIN_IDS.flatMap((cabin) => MODE_IDS.map((mode) => ({ cabin, mode })));
  for (const [seed, { cabin, mode }] of pairs.entries()) {
    const setups = anySetup.map((setup) => ({
      ...setup,
      cabin,
      mode,
      seats: mode === 'teams' ? [0, 1, 2, 3] : setup.seats,
    }));
    fc.assert(fc.property(setups, keepsSecrets), {
      seed,
      numRuns: sweep(5).length,
      endOnFailure: true,
    });
  }

  // The matches must have put every rule to the test.
  const shared = [
    'by knocked out',
    'by flash',
    'by beam',
    'by night vision',
    'by Counselor',
    'by lightning',
    'by team',
    'hidden',
  ];
  expect([...verdicts]).toEqual(
    expect.arrayContaining([
      ...[...shared, 'by own light', 'by impact'].map((how) => `player ${how}`),
      ...[...shared, 'by own throw', 'by glow'].map((how) => `pillow ${how}`),
      ...[...LOUD, ...QUIET, ...PRIVATE, ...PUBLIC].map((kind) => `heard ${kind}`),
      'door opened',
      'comic hidden',
    ]),
  );
});
