import { magnitude, type Point } from '../../kit/geometry.ts';
import type { Cabin } from './cabins/cabin.ts';
import { snapPx } from './precision.ts';
import { announceQuietly, isStanding, type LoosePillow, type State } from './state.ts';
import { PILLOW } from './tuning.ts';

export function freshPillows({ pillowSpawns }: Cabin): LoosePillow[] {
  return pillowSpawns.map(({ x, y }) => ({ x, y, respawns: true }));
}

export function dropPillow(state: State, { x, y }: Point): void {
  lay(state, { x: snapPx(x), y: snapPx(y), respawns: false });
}

export function pickUpPillows(state: State): void {
  for (const player of state.players) {
    if (player.hasPillow || player.stunTicks > 0 || !isStanding(player)) continue;
    const pillow = state.loosePillows.find(
      ({ x, y }) => magnitude(x - player.x, y - player.y) <= PILLOW.pickupPx,
    );
    if (!pillow) continue;

    state.loosePillows.splice(state.loosePillows.indexOf(pillow), 1);
    player.hasPillow = true;
    announceQuietly(state, 'pickup', player);
    if (!pillow.respawns) continue;
    state.pillowRespawns.push({
      x: pillow.x,
      y: pillow.y,
      dueAt: state.tick + PILLOW.respawnTicks,
    });
  }
}

export function respawnPillows(state: State): void {
  const waiting = state.pillowRespawns;
  while (waiting[0] && waiting[0].dueAt <= state.tick) {
    lay(state, { x: waiting[0].x, y: waiting[0].y, respawns: true });
    waiting.shift();
  }
}

function lay({ loosePillows }: State, pillow: LoosePillow): void {
  loosePillows.push(pillow);
  if (loosePillows.length <= PILLOW.maxLoose) return;
  // Those on spawn points stay, because players count on finding them in the dark.
  const oldestStray = loosePillows.findIndex((loose) => !loose.respawns);
  loosePillows.splice(oldestStray, 1);
}
