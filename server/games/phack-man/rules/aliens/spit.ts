import type { Point } from '../../../kit/geometry.ts';
import { glide, isOnSpot, stepsPerTick } from '../maze/glide.ts';
import { type Direction, railAhead } from '../maze/rails.ts';
import { nextId, type State } from '../state.ts';
import { SPIT } from './tuning.ts';

export function launchSpit(state: State, { x, y }: Point, facing: Direction): void {
  const { terrain, shots } = state.floor;
  const tilesLeft = railAhead(terrain, { x, y }, facing, SPIT.rangeTiles).length;
  shots.push({ id: nextId(state), kind: 'spit', x, y, facing, tilesLeft });
}

export function moveSpit({ floor }: State): void {
  for (const shot of floor.shots) {
    let steps = shot.kind === 'spit' ? stepsPerTick(SPIT.tilesPerSecond) : 0;
    while (steps > 0 && shot.tilesLeft > 0) {
      steps = glide(shot, steps);
      if (isOnSpot(shot)) shot.tilesLeft -= 1;
    }
  }
  floor.shots = floor.shots.filter(({ kind, tilesLeft }) => kind !== 'spit' || tilesLeft > 0);
}
