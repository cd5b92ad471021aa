import { announce } from './events.ts';
import type { Player, State } from './state.ts';
import { FLASHLIGHT } from './tuning.ts';

export function toggleLight(state: State, player: Player): void {
  player.switchedOn = !player.switchedOn;
  followSwitch(state, player);
}

export function burnFlashlights(state: State): void {
  for (const player of state.players) {
    if (player.light === 'off') continue;
    const overrunTicks = state.tick - player.litAt - FLASHLIGHT.steadyTicks;
    if (overrunTicks >= 0) player.light = 'sputtering';
    if (overrunTicks >= FLASHLIGHT.sputterTicks) player.switchedOn = false;
    followSwitch(state, player);
  }
}

/** A press during the lock is not lost: the light goes off as soon as it may. */
function followSwitch(state: State, player: Player): void {
  const shines = player.switchedOn || state.tick < player.lightLockedUntil;
  if (shines === (player.light !== 'off')) return;
  player.light = shines ? 'on' : 'off';
  if (shines) {
    player.litAt = state.tick;
    player.tally.litUp = true;
  }
  announce(state, { kind: shines ? 'lightOn' : 'lightOff', onlyFor: player.seat });
}
