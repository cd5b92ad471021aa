import { sightOf } from '../fog/sight.ts';
import { strike } from '../janitor/lives.ts';
import type { State } from '../state.ts';
import { CONTACT_TILES } from '../tuning.ts';
import { bossOf, wake } from './condition.ts';
import { isWithin } from './senses.ts';
import { SPIT } from './tuning.ts';

export function wakeBossInSight(state: State): void {
  const boss = bossOf(state.floor);
  if (boss?.mood === 'asleep' && sightOf(state).sees(boss)) wake(state, boss);
}

export function touchHim(state: State): void {
  const { floor, janitor } = state;
  const spit = floor.shots.find(
    (shot) => shot.kind === 'spit' && isWithin(shot, janitor, SPIT.hitTiles),
  );
  if (spit) floor.shots = floor.shots.filter((shot) => shot !== spit);
  if (spit || floor.aliens.some((alien) => isWithin(alien, janitor, CONTACT_TILES))) strike(state);
}
