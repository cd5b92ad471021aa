import { distance } from '../../kit/geometry.ts';
import { pick } from '../../kit/random.ts';
import { CABINS } from './cabins/index.ts';
import { announce, isStanding, type Player, type State } from './state.ts';
import { POWER_UP } from './tuning.ts';
import { POWER_UP_KINDS, type PowerUp, type PowerUpKind } from './view.ts';

/** What taking each kind changes. A second of a kind renews the first, and does not add to it. */
const EFFECTS: Record<PowerUpKind, (taker: Player) => Partial<Player>> = {
  nightVision: () => ({ nightVisionTicks: POWER_UP.nightVisionTicks }),
  extraHeart: ({ hearts }) => ({ hearts: Math.min(hearts + 1, POWER_UP.maxHearts) }),
  speedBoost: () => ({ boostTicks: POWER_UP.boostTicks }),
  bouncingPillow: () => ({ bouncingPillow: true }),
};

export function spawnPowerUps(state: State): void {
  if (state.tick !== state.powerUpDueAt) return;
  state.powerUpDueAt += POWER_UP.everyTicks;
  const free = CABINS[state.cabin].powerUpSpawns.filter((spot) =>
    state.powerUps.every((powerUp) => distance(powerUp, spot) > 0),
  );
  if (free.length === 0) return;
  state.powerUps.push({ kind: pick(state.random, POWER_UP_KINDS), ...pick(state.random, free) });
}

export function takePowerUps(state: State): void {
  for (const powerUp of state.powerUps) {
    const taker = takerOf(state, powerUp);
    if (!taker) continue;
    state.powerUps = state.powerUps.filter((other) => other !== powerUp);
    Object.assign(taker, EFFECTS[powerUp.kind](taker));
    taker.tally.powerUpsTaken += 1;
    announce(state, { kind: 'powerUp', onlyFor: taker.seat });
  }
}

/** The nearest in reach, so that a close race does not go to the lower seat. */
function takerOf({ players }: State, powerUp: PowerUp): Player | undefined {
  return players
    .filter((player) => isStanding(player) && distance(player, powerUp) <= POWER_UP.pickupPx)
    .sort((a, b) => distance(a, powerUp) - distance(b, powerUp))[0];
}
