import { clamp, type Point } from '../../../kit/geometry.ts';
import { between, chance, pick, type Random } from '../../../kit/random.ts';
import { ARENA, SOUND } from '../tuning.ts';
import type { Hearing, Me, ViewEvent } from '../view.ts';
import type { Mind } from './mind.ts';
import { least } from './steering.ts';

/** Works out what a sound means: a rival, a pillow to fetch or a hunch. */
export function hear(mind: Mind, event: ViewEvent, me: Me, at: number): void {
  const { memory, random, traits } = mind;
  switch (event.kind) {
    case 'sprint':
    case 'throw':
      if (event.own) break;
      memory.hunch = { x: event.x, y: event.y };
      if (event.kind === 'throw' || !chance(random, traits.hearChance)) break;
      memory.rivals.set('runner', { ...memory.hunch, at, vx: 0, vy: 0, invincible: false });
      break;
    case 'step':
    case 'pickup':
      if (event.own || !chance(random, traits.hearChance * event.loudness)) break;
      memory.hunch = guessSource(random, me, event, memory.hunch);
      break;
    case 'thud':
      memory.pillows.push({ x: event.x, y: event.y });
      break;
    case 'hit':
      memory.pillows.push({ x: event.x, y: event.y });
      if (event.seat === me.seat) memory.hurt = { x: event.x, y: event.y, at };
      break;
    case 'knockout':
      memory.rivals.delete(event.seat);
      break;
    case 'suddenDeath':
      memory.rivals.clear();
      memory.pillows = [];
      memory.hunch = undefined;
      break;
  }
}

/** Two ears cannot tell up the room from down it, so that half of the guess leans on the last. */
function guessSource(random: Random, me: Point, heard: Hearing, last: Point | undefined): Point {
  const { rangePx, fullPanPx, panSteps, loudnessSteps } = SOUND;
  const awayPx = (1 - heard.loudness + between(random, 0, 1 / loudnessSteps)) * rangePx;
  const pan = heard.pan + between(random, -0.5, 0.5) / panSteps;
  const dx = clamp(pan * fullPanPx, -awayPx, awayPx);
  const dy = Math.sqrt(awayPx * awayPx - dx * dx);
  const likely = last?.y ?? pick(random, [0, ARENA.heightPx]);
  const indoors = [me.y - dy, me.y + dy].filter((y) => y > 0 && y < ARENA.heightPx);
  return { x: me.x + dx, y: least(indoors, (y) => Math.abs(y - likely)) ?? me.y };
}
