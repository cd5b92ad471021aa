import { COLOURS, type Colour } from '../aliens/kinds.ts';
import { planOf } from '../floors.ts';
import type { State } from '../state.ts';
import { BUILDING, JANITOR } from '../tuning.ts';
import { type Offer, offersFor } from '../upgrades/offers.ts';
import { colourEntry, type Entry, foeEntry } from './entries.ts';
import { type Scorecard, scorecardsOf } from './scorecard.ts';

/** The screen between floors. */
export interface Workshop {
  science: number;
  scorecard: Scorecard | undefined;
  gifts: Gift[];
  next: Threats;
  benches: { sprite: string; name: string; offers: Offer[] }[];
  mods: Offer[];
}

/** Something that the gate gave, or could have. */
interface Gift {
  sprite: string;
  name: string;
  about: string;
}

interface Threats {
  floor: number;
  spawners: number;
  cellsNeeded: number;
  /** How many aliens the spawners keep alive in the carry, and whether a warning is due. */
  horde: { size: number; surges: boolean };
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
    gifts: giftsIn(state),
    next: threatsOn(state.floor.number + 1),
    benches: [...names].map(([sprite, name]) => ({
      sprite,
      name,
      offers: offers.filter(({ subject }) => subject === sprite),
    })),
    mods: offers.filter(({ subject }) => subject === 'guns'),
  };
}

function giftsIn({ floor, janitor, industry }: State): Gift[] {
  if (!floor.payout) return [];
  const { lives, industry: refund } = floor.payout;
  return [
    {
      sprite: 'life',
      name: lives > 0 ? 'An extra life' : 'No room for another life',
      about: `You have ${janitor.lives} of ${JANITOR.lives.max}.`,
    },
    {
      sprite: 'industry',
      name: refund > 0 ? `${refund} industry refunded` : 'No buildings to refund',
      about: `A building left standing returns ${100 * BUILDING.gateRefundShare}% of its price. You have ${industry}.`,
    },
  ];
}

function hordeSizeOn(floor: number): number {
  const { spawners, horde } = planOf(floor);
  return spawners * horde.brood;
}

function threatsOn(floor: number): Threats {
  const { spawners, cellsNeeded, introduces, colourPercents } = planOf(floor);
  const size = hordeSizeOn(floor);
  return {
    floor,
    spawners,
    cellsNeeded,
    horde: { size, surges: size > hordeSizeOn(floor - 1) },
    newcomers: introduces.map(foeEntry),
    colours: (Object.keys(COLOURS) as Colour[])
      .map((colour) => ({ ...colourEntry(colour), percent: colourPercents[colour] }))
      .filter(({ percent }) => percent > 0),
  };
}
