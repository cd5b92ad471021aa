import { fork, seedRandom, shuffled } from '../../../kit/random.ts';
import { emit } from '../model/events.ts';
import type { State } from '../model/state.ts';
import { PERK_IDS, PERKS, PERKS_OFFERED, type PerkId } from '../tables/perks.ts';

/** Far from any floor's number, which is the salt of its maze. */
const OFFER_SALT = 0x1f3d5b7;

/** Those from earlier gates. This gate's can still be changed. */
export function settledPerks({ perks, floor }: State): PerkId[] {
  return perks.filter((id) => id !== floor.perk);
}

/**
 * The perks at this floor's gate, from the seed and the earlier choices alone. Each favours a
 * different build, and the first goes on with the build of the last one taken, while it can.
 */
export function perksOffered(state: State): PerkId[] {
  const held = settledPerks(state);
  const random = seedRandom(fork(state.seed, OFFER_SALT * state.floor.number));
  const free = shuffled(random, PERK_IDS).filter((id) => !held.includes(id));
  const last = held.at(-1);
  const queue = [...free.filter((id) => last && shareBuild(id, last)), ...free];
  return queue
    .filter((id, index) => queue.findIndex((other) => shareBuild(id, other)) === index)
    .slice(0, PERKS_OFFERED);
}

export function shareBuild(a: PerkId, b: PerkId): boolean {
  return PERKS[a].favours === PERKS[b].favours;
}

/**
 * The crew has one choice a gate, and the latest stands. Returns the reason if it is refused.
 * `floor` is the one that the menu showed, since a later gate may offer the same perk.
 */
export function choosePerk(
  state: State,
  id: PerkId,
  floor = state.floor.number,
): string | undefined {
  if (floor !== state.floor.number) return `The run is on floor ${state.floor.number} now.`;
  if (state.phase !== 'between') return 'Perks are chosen at the gate.';
  const offered = perksOffered(state);
  if (!offered.includes(id)) {
    return `This gate offers only ${offered.map((each) => PERKS[each].name).join(', ')}.`;
  }
  state.perks = [...settledPerks(state), id];
  state.floor.perk = id;
  emit(state, { kind: 'bought' });
  return undefined;
}

/** Nobody goes without for leaving the gate in a hurry. */
export function settlePerk(state: State): void {
  const [first] = perksOffered(state);
  if (first && !state.floor.perk) choosePerk(state, first);
}
