import { DEVICES } from '../gadgets/kinds.ts';
import type { State } from '../state.ts';
import { type Figure, figuresOf, gunFigures } from './figures.ts';
import { GUNS, isMod } from './mods.ts';
import { upgradeRefusal } from './shop.ts';
import {
  type Levels,
  levelOf,
  priceOf,
  UPGRADE_IDS,
  UPGRADES,
  type Upgrade,
  type UpgradeId,
} from './table.ts';

export interface Offer extends Omit<Upgrade, 'adds'> {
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

export interface Change {
  label: string;
  before: string;
  after: string;
}

/** Every upgrade and mod, with those of one subject together. */
export function offersFor(state: State): Offer[] {
  return UPGRADE_IDS.map((id) => {
    const { subject, name, about, levels } = UPGRADES[id];
    const level = levelOf(state.upgrades, id);
    const next = Math.min(level + 1, levels);
    return {
      id,
      subject,
      subjectName: subject === 'guns' ? GUNS.stock.name : DEVICES[subject].name,
      name,
      about,
      level,
      levels,
      price: level < levels ? priceOf(id, next) : undefined,
      changes: differences(
        figuresAt(state.upgrades, id, next - 1),
        figuresAt(state.upgrades, id, next),
      ),
      refusal: upgradeRefusal(state, id),
      canUndo: state.purchases.includes(id),
      fitted: state.gun === id,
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
