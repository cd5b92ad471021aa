import type { Nest, State } from '../state.ts';
import { finishAttack, startAttack } from './attacks.ts';
import { touchHim, wakeBossInSight } from './contact.ts';
import { soundSiren } from './horde.ts';
import type { NestKind } from './kinds.ts';
import { moveAliens } from './movement.ts';
import { ooze, soilGround } from './slime.ts';
import { runSpawner } from './spawners.ts';
import { moveSpit } from './spit.ts';

const NEST_HABITS: Readonly<Record<NestKind, (state: State, nest: Nest) => void>> = {
  spawner: runSpawner,
  pod: ooze,
  thorn(state, nest) {
    if (nest.windUp) finishAttack(state, nest);
    else startAttack(state, nest, ['spit']);
  },
};

function runNests(state: State): void {
  for (const nest of state.floor.nests) NEST_HABITS[nest.kind](state, nest);
}

/** In the order that they run, once a tick. */
export const ALIEN_SYSTEMS: readonly ((state: State) => void)[] = [
  soundSiren,
  wakeBossInSight,
  runNests,
  moveAliens,
  moveSpit,
  soilGround,
  touchHim,
];
