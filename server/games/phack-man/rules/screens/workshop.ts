import { hordeFactorOf } from '../model/crew.ts';
import type { Janitor, State } from '../model/state.ts';
import { upgradeRefusal } from '../systems/shop.ts';
import { COLOURS, type Colour } from '../tables/aliens.ts';
import { deckOf } from '../tables/decks.ts';
import { planOf } from '../tables/floors.ts';
import { DEVICES } from '../tables/gadgets.ts';
import { GUNS, isMod } from '../tables/guns.ts';
import { BUILDING, JANITOR } from '../tables/tuning.ts';
import {
  type Levels,
  levelOf,
  priceOf,
  UPGRADE_IDS,
  UPGRADES,
  type Upgrade,
  type UpgradeId,
} from '../tables/upgrades.ts';
import { ABOUT_GUNS } from './descriptions.ts';
import {
  colourEntry,
  type Entry,
  enemyEntry,
  type Figure,
  figuresOf,
  gunFigures,
  hazardEntry,
} from './entries.ts';
import { type PerkChoice, perkChoicesOf } from './perks.ts';
import { type Scorecard, scorecardsOf } from './results.ts';

/** The screen between floors. */
export interface Workshop {
  science: number;
  scorecard: Scorecard | undefined;
  gifts: Gift[];
  next: Threats;
  perks: PerkChoice[];
  /** For what the crew uses most. */
  benches: Bench[];
  otherBenches: Bench[];
}

/** The upgrades of one gadget or drone, or the guns' mods. */
interface Bench {
  subject: Upgrade['subject'];
  sprite: string;
  name: string;
  offers: Offer[];
}

const LEADING_BENCHES = 3;
/** Guns cost nothing, so this many shots count as one industry spent on them. */
const SHOTS_PER_INDUSTRY = 10;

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
  deck: { name: string; isNew: boolean; hazard: Entry };
  newcomers: Entry[];
  colours: (Entry & { percent: number })[];
}

export function workshopOf(state: State, janitor: Janitor): Workshop {
  const offers = offersFor(state, janitor);
  const names = new Map(offers.map(({ subject, subjectName }) => [subject, subjectName]));
  const benches = [...names].map(([subject, name]) => ({
    subject,
    sprite: subject === 'guns' ? 'guns/stock' : subject,
    name,
    offers: offers.filter((offer) => offer.subject === subject),
    use: useOf(state, janitor, subject),
  }));
  const leading = benches
    .filter(({ use }) => use > 0)
    .sort((a, b) => b.use - a.use)
    .slice(0, LEADING_BENCHES)
    // The mods take a row to themselves, below the rest.
    .sort((a, b) => Number(a.subject === 'guns') - Number(b.subject === 'guns'));
  return {
    science: state.science,
    scorecard: scorecardsOf(state.ledgers, state.floor.number).at(-1),
    gifts: giftsIn(state),
    next: threatsOn(state.floor.number + 1, hordeFactorOf(state)),
    perks: perkChoicesOf(state),
    benches: leading,
    otherBenches: benches.filter((bench) => !leading.includes(bench)),
  };
}

/** No purchase changes it, so nothing moves under the pointer. The gadget in hand counts a little. */
function useOf(
  { invested, ledgers }: State,
  janitor: Janitor,
  subject: Upgrade['subject'],
): number {
  if (subject !== 'guns') return invested[subject] ?? Number(subject === janitor.activeGadget);
  return ledgers.reduce((shots, ledger) => shots + ledger.shotsFired, 0) / SHOTS_PER_INDUSTRY;
}

function giftsIn({ floor, lives: held, industry }: State): Gift[] {
  if (!floor.payout) return [];
  const { lives, industry: refund } = floor.payout;
  return [
    {
      sprite: 'life',
      name: lives > 0 ? 'An extra life' : 'No room for another life',
      about: `You have ${held} of ${JANITOR.lives.max}.`,
    },
    {
      sprite: 'industry',
      name: refund > 0 ? `${refund} industry refunded` : 'No buildings to refund',
      about: `A building left standing returns ${100 * BUILDING.gateRefundShare}% of its price. You have ${industry}.`,
    },
  ];
}

function hordeSizeOn(floor: number, growth: number): number {
  const { spawners, horde } = planOf(floor);
  return spawners * Math.round(horde.brood * growth);
}

function threatsOn(floor: number, growth: number): Threats {
  const { spawners, cellsNeeded, introduces, colourPercents } = planOf(floor);
  const size = hordeSizeOn(floor, growth);
  const deck = deckOf(floor);
  return {
    floor,
    spawners,
    cellsNeeded,
    horde: { size, surges: size > hordeSizeOn(floor - 1, growth) },
    deck: { name: deck.name, isNew: deck.floors[0] === floor, hazard: hazardEntry(deck) },
    newcomers: introduces.map(enemyEntry),
    colours: (Object.keys(COLOURS) as Colour[])
      .map((colour) => ({ ...colourEntry(colour), percent: colourPercents[colour] }))
      .filter(({ percent }) => percent > 0),
  };
}

interface Offer extends Omit<Upgrade, 'adds'> {
  id: UpgradeId;
  subjectName: string;
  level: number;
  /** Of the next level, unless this is the top one. */
  price: number | undefined;
  /** What the next level would change or, at the top, what the last one did. */
  changes: Change[];
  /** Why it cannot be bought now. */
  refusal: string | undefined;
  canUndo: boolean;
  /** Whether it is the mod on the guns. */
  fitted: boolean;
}

interface Change {
  label: string;
  before: string;
  after: string;
}

/** Every upgrade and mod, with those of one subject together. */
export function offersFor(state: State, janitor: Janitor): Offer[] {
  return UPGRADE_IDS.map((id) => {
    const { subject, name, levels } = UPGRADES[id];
    const level = levelOf(state.upgrades, id);
    const next = Math.min(level + 1, levels);
    return {
      id,
      subject,
      subjectName: subject === 'guns' ? GUNS.stock.name : DEVICES[subject].name,
      name,
      about: isMod(id) ? ABOUT_GUNS[id] : undefined,
      level,
      levels,
      price: level < levels ? priceOf(id, next) : undefined,
      changes: differences(
        figuresAt(state.upgrades, id, next - 1),
        figuresAt(state.upgrades, id, next),
      ),
      refusal: upgradeRefusal(state, id),
      canUndo: state.purchases.includes(id),
      fitted: janitor.gun === id,
    };
  });
}

function figuresAt(levels: Levels, id: UpgradeId, level: number): Figure[] {
  const { subject } = UPGRADES[id];
  if (subject !== 'guns') return figuresOf(subject, { ...levels, [id]: level });
  return gunFigures(level > 0 && isMod(id) ? id : 'stock');
}

function differences(before: Figure[], after: Figure[]): Change[] {
  return before
    .map(({ label, value }, index) => ({
      label,
      before: value,
      after: after[index]?.value ?? value,
    }))
    .filter((change) => change.before !== change.after)
    .map(withUnitOnce);
}

/** "10 → 11 tiles" fits on a line where "10 tiles → 11 tiles" would wrap. */
function withUnitOnce(change: Change): Change {
  const [amount = '', unit] = change.before.split(' ');
  return change.after.endsWith(` ${unit}`) ? { ...change, before: amount } : change;
}
