import type { State } from '../state.ts';
import { runDrones } from './drones.ts';
import { runGadgets } from './effects.ts';
import { followHim } from './following.ts';
import { expireGadgets, gnawBuildings, rotGadgets } from './wear.ts';

export const GADGET_SYSTEMS: readonly ((state: State) => void)[] = [
  expireGadgets,
  followHim,
  runGadgets,
  runDrones,
  gnawBuildings,
  rotGadgets,
];
