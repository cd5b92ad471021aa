import type { State } from '../model/state.ts';
import { perksOffered, settledPerks, shareBuild } from '../systems/perks.ts';
import { BUILDS, type Build, PERKS, type PerkId } from '../tables/perks.ts';
import { ABOUT_PERKS } from './descriptions.ts';
import { BLANK_ENTRY, type Entry } from './entries.ts';

export interface PerkEntry extends Entry {
  build: Build;
}

export function perkEntry(id: PerkId): PerkEntry {
  const { name, favours } = PERKS[id];
  const tag = BUILDS[favours];
  return {
    ...BLANK_ENTRY,
    id,
    sprite: `perks/${id}`,
    name,
    about: ABOUT_PERKS[id],
    tag,
    build: favours,
    figures: [],
  };
}

export interface PerkChoice extends PerkEntry {
  isChosen: boolean;
  /** The name of the latest perk held that favours the same build. */
  goesWith: string | undefined;
}

export function perkChoicesOf(state: State): PerkChoice[] {
  return perksOffered(state).map((id) => {
    const partner = settledPerks(state).findLast((held) => shareBuild(held, id));
    const goesWith = partner && PERKS[partner].name;
    return { ...perkEntry(id), isChosen: id === state.floor.perk, goesWith };
  });
}
