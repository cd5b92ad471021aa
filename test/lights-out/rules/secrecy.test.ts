import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySetup, hurriedBrawl } from './brawl.ts';
import { apart, beamTouches, roomAt, SEARCHLIGHT, TORCH } from './oracle.ts';
import { connect, Match } from './support.ts';

/** Within this of a boundary, the oracle accepts either answer. */
const DOUBT_PX = 2;
const LOUD = ['sprint', 'throw', 'thud', 'snore', 'hit', 'knockout'];
const QUIET = ['step', 'pickup'];
const PRIVATE = ['lightOn', 'lightOff', 'powerUp'];
const PUBLIC = ['flash', 'shush', 'suddenDeath', 'wallsClose'];
const same = (a, b) => apart(a, b) < 0.05;

/** The first reason that a viewer has to see each thing, if any. A slack below 0 asks for certainty. */
function sight({ state, log }, me, slack) {
  const recent = (kind, ticks) =>
    log.slice(-60).filter((e) => e.kind === kind && state.tick - e.at < ticks);
  const beams = state.players.filter(({ light }) => light !== 'off');
  const { counselor } = state;
  const touches = (beam, cone, thing, radius) =>
    beamTouches(beam, cone, thing, radius + slack, roomAt(state));
  const general = (thing, radius) =>
    (me?.hearts === 0 && 'knocked out') ||
    (state.phase !== 'paused' && recent('throw', 6).length > 0 && 'flash') ||
    (me?.nightVisionTicks > 0 && 'night vision') ||
    (beams.some((beam) => touches(beam, TORCH, thing, radius)) && 'beam') ||
    (counselor?.stage === 'sweeping' &&
      touches(counselor, SEARCHLIGHT, thing, radius) &&
      'Counselor');
  return {
    player: (player) =>
      (beams.includes(player) && 'own light') ||
      (recent('hit', 9).some(({ seat }) => seat === player.seat) && 'impact') ||
      general(player, 20),
    pillow: (pillow) =>
      (me && pillow.thrower === me.seat && 'own throw') ||
      (me && apart(me, pillow) <= 50 && 'glow') ||
      general(pillow, 10),
  };
}

function judgeSights(match, me, view, verdicts) {
  const { players, loosePillows, flyingPillows } = match.state;
  const [may, must] = [sight(match, me, DOUBT_PX), sight(match, me, -DOUBT_PX)];
  const rivals = players.filter((player) => player !== me && player.hearts > 0);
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

function watch(match, viewer, verdicts) {
  const receive = connect(match.state, viewer);
  let logged = 0;
  return () => {
    const { view } = receive();
    const seated = match.player(viewer);
    const me = seated?.out?.how === 'forfeit' ? undefined : seated;
    if (view.me?.seat !== me?.seat) verdicts.add('LEAKED a body');
    judgeSights(match, me, view, verdicts);
    judgeSounds(match.log.slice(logged), me, view, verdicts);
    logged = match.log.length;
  };
}

test('decoded frames hold all that a viewer may know, and nothing else', () => {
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
  fc.assert(fc.property(anySetup, keepsSecrets), {
    seed: 1,
    numRuns: 10,
    endOnFailure: true,
  });

  // The matches must have put every rule to the test.
  const shared = [
    'by knocked out',
    'by flash',
    'by beam',
    'by night vision',
    'by Counselor',
    'hidden',
  ];
  expect([...verdicts]).toEqual(
    expect.arrayContaining([
      ...[...shared, 'by own light', 'by impact'].map((how) => `player ${how}`),
      ...[...shared, 'by own throw', 'by glow'].map((how) => `pillow ${how}`),
      ...[...LOUD, ...QUIET, ...PRIVATE, ...PUBLIC].map((kind) => `heard ${kind}`),
    ]),
  );
});
