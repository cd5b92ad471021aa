import { Refusal } from '../../../platform/refusal.ts';

export interface RunKey {
  playerId: number;
  id: string;
}

export function runPath(id: string): string {
  return `/hunt/runs/${id}`;
}

export function noSuchRun(): Refusal {
  return new Refusal('missing', 'You have no hunt at this address. Only its player can open one.');
}
