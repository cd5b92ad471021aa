import { COLOURS, type Colour } from '../aliens/kinds.ts';
import { planOf } from '../floors.ts';
import type { State } from '../state.ts';
import { type Offer, offersFor } from '../upgrades/offers.ts';
import { colourEntry, type Entry, foeEntry } from './entries.ts';
import { type Scorecard, scorecardsOf } from './scorecard.ts';

/** The screen between floors. */
export interface Workshop {
  science: number;
  scorecard: Scorecard | undefined;
  next: Threats;
  benches: { sprite: string; name: string; offers: Offer[] }[];
  mods: Offer[];
}

interface Threats {
  floor: number;
  spawners: number;
  cellsNeeded: number;
  newcomers: Entry[];
  colours: (Entry & { percent: number })[];
}

export function workshopOf(state: State): Workshop {
  const offers = offersFor(state);
  const names = new Map(offers.map(({ subject, subjectName }) => [subject, subjectName]));
  names.delete('guns');
  return {
    science: state.science,
    scorecard: scorecardsOf(state.ledgers, state.floor.number).at(-1),
    next: threatsOn(state.floor.number + 1),
    benches: [...names].map(([sprite, name]) => ({
      sprite,
      name,
      offers: offers.filter(({ subject }) => subject === sprite),
    })),
    mods: offers.filter(({ subject }) => subject === 'guns'),
  };
}

function threatsOn(floor: number): Threats {
  const { spawners, cellsNeeded, introduces, colourPercents } = planOf(floor);
  return {
    floor,
    spawners,
    cellsNeeded,
    newcomers: introduces.map(foeEntry),
    colours: (Object.keys(COLOURS) as Colour[])
      .map((colour) => ({ ...colourEntry(colour), percent: colourPercents[colour] }))
      .filter(({ percent }) => percent > 0),
  };
}
