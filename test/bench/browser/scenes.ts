import { TICKS_PER_SECOND, ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { angleTo, pointAt, TURN } from '../../../server/games/kit/geometry.ts';
import { lightsOut } from '../../../server/games/lights-out/rules/game.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { EVERYTHING, playing } from '../../lights-out/rules/support.ts';
import { besiege, carry, fortress } from '../../phack-man/rules/siege.ts';

const TABLE = { x: 600, y: 400 };
const RING_PX = 190;
const LAP_SECONDS = 8;

/** Four lit players circle the table and throw at each other, while the Counselor keeps coming. */
export function* brawl() {
  const match = playing(EVERYTHING);
  const { state } = match;
  const onRing = (seat) =>
    pointAt(TABLE, TURN * (seat / 4 + state.tick / TICKS_PER_SECOND / LAP_SECONDS), RING_PX);
  for (;;) {
    if (!state.counselor) state.counselorDueAt = state.tick + 1;
    else state.counselor.sweepsAt = Math.min(state.counselor.sweepsAt, state.tick + 1);
    const moves = state.players.map((player) => {
      const { seat } = player;
      Object.assign(player, onRing(seat), { hearts: 4, hasPillow: true, litAt: state.tick });
      const aim = angleTo(player, onRing(seat + 1.15));
      const throws = (state.tick + 15 * seat) % TICKS_PER_SECOND === 0;
      return [seat, { aim, throw: throws, toggleLight: !player.switchedOn }];
    });
    match.tick(...moves);
    yield lightsOut.viewFor(state, 0);
  }
}

/** He carries the Crucible up and down a full defence, and 48 aliens close in afresh at each turn. */
export function* horde() {
  const run = fortress();
  for (;;) {
    for (const state of carry(besiege(run), ticksIn(3))) yield phackMan.viewFor(state);
    run.floor.route.reverse();
  }
}
