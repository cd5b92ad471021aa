import { TICKS_PER_SECOND, ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { angleTo, TURN } from '../../../server/games/kit/geometry.ts';
import { lightsOut } from '../../../server/games/lights-out/rules/game.ts';
import { LIGHTNING } from '../../../server/games/lights-out/rules/tuning.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { EVERYTHING, playing } from '../../lights-out/rules/support.ts';
import { besiege, carry, fortress } from '../../phack-man/rules/siege.ts';

/** An oval of open floor in each cabin, which takes in whatever sets that cabin apart. */
const LAPS = {
  pinecone: { x: 600, y: 400, acrossPx: 190, downPx: 190 },
  boathouse: { x: 600, y: 400, acrossPx: 240, downPx: 130 },
  lookout: { x: 600, y: 400, acrossPx: 145, downPx: 145 },
  'mess-hall': { x: 300, y: 280, acrossPx: 60, downPx: 120 },
};
const LAP_SECONDS = 8;

/** Four lit players chase round and throw at each other. The Counselor and any storm keep coming. */
export function* brawl(cabin) {
  const match = playing({ ...EVERYTHING, cabin });
  const { state } = match;
  const { x, y, acrossPx, downPx } = LAPS[cabin];
  const onLap = (seat) => {
    const angle = TURN * (seat / 4 + state.tick / TICKS_PER_SECOND / LAP_SECONDS);
    return { x: x + acrossPx * Math.cos(angle), y: y + downPx * Math.sin(angle) };
  };
  for (;;) {
    if (!state.counselor) state.counselorDueAt = state.tick + 1;
    else state.counselor.sweepsAt = Math.min(state.counselor.sweepsAt, state.tick + 1);
    if (state.lightningAt > state.tick + LIGHTNING.warningTicks) {
      state.lightningAt = state.tick + LIGHTNING.warningTicks + 1;
    }
    // A door shuts as soon as it is clear, so that it swings for each of them.
    state.doorsShutAt = state.doorsShutAt.map((at) => Math.min(at, state.tick + 1));
    const moves = state.players.map((player) => {
      const { seat } = player;
      Object.assign(player, onLap(seat), { hearts: 4, hasPillow: true, litAt: state.tick });
      const ahead = angleTo(player, onLap(seat + 0.1));
      const input = {
        moveX: Math.cos(ahead),
        moveY: Math.sin(ahead),
        aim: angleTo(player, onLap(seat + 1.15)),
        throw: (state.tick + 15 * seat) % TICKS_PER_SECOND === 0,
        toggleLight: !player.switchedOn,
      };
      return [seat, input];
    });
    match.tick(...moves);
    yield lightsOut.viewFor(state, 0);
  }
}

/** He carries the Crucible up and down a full defence, and 48 aliens close in afresh at each turn. */
export function* horde() {
  const run = fortress();
  for (;;) {
    for (const state of carry(besiege(run), ticksIn(3))) yield phackMan.viewFor(state, 0);
    run.floor.route.reverse();
  }
}
