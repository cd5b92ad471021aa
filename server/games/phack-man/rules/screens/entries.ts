import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import {
  ALIENS,
  type AlienKind,
  COLOURS,
  type Colour,
  NESTS,
  type NestKind,
  type Species,
} from '../tables/aliens.ts';
import { type Deck, HAZARD, HAZARDS, ROLLING, trapOf } from '../tables/decks.ts';
import { FLOORS } from '../tables/floors.ts';
import { DEVICES, type DeviceKind, type Stats } from '../tables/gadgets.ts';
import { GUNS, type GunKind, isMod } from '../tables/guns.ts';
import { type Levels, priceOf, STAT_NAMES, statsOf, UPGRADES } from '../tables/upgrades.ts';
import { ABOUT_DEVICES, ABOUT_ENEMIES, ABOUT_GUNS, ABOUT_HAZARDS } from './descriptions.ts';

/** A thing as the guide and the menus show it. */
export interface Entry {
  id: string;
  /** A drawing in static/phack-man/art. */
  sprite: string;
  colour: Colour | undefined;
  name: string;
  about: string;
  tag: string | undefined;
  price: { amount: number; currency: 'industry' | 'science' } | undefined;
  figures: Figure[];
  upgrades: string[] | undefined;
}

/** The parts that not every entry has. */
export const BLANK_ENTRY = {
  colour: undefined,
  tag: undefined,
  price: undefined,
  upgrades: undefined,
};

export function enemyEntry(id: AlienKind | NestKind): Entry {
  const enemy: Partial<Species> & Omit<Species, 'tilesPerSecond'> = { ...ALIENS, ...NESTS }[id];
  const floor = FLOORS.findIndex(({ introduces }) => introduces.includes(id)) + 1;
  return {
    ...BLANK_ENTRY,
    id,
    sprite: id,
    name: enemy.name,
    about: ABOUT_ENEMIES[id],
    tag: enemy.points ? `Boss of floor ${floor}` : `From floor ${floor}`,
    figures: known({
      Health: enemy.health.toLocaleString('en'),
      Speed: enemy.tilesPerSecond && `${enemy.tilesPerSecond} tiles/s`,
      Points: enemy.points?.toLocaleString('en'),
    }),
  };
}

export function colourEntry(colour: Colour): Entry {
  const { marking, healthFactor, weakTo, resists } = COLOURS[colour];
  const floor = FLOORS.findIndex(({ colourPercents }) => colourPercents[colour] > 0) + 1;
  return {
    ...BLANK_ENTRY,
    id: colour,
    sprite: 'walker',
    colour,
    name: `${colour.charAt(0).toUpperCase()}${colour.slice(1)}, ${marking}`,
    about: weakTo ? `Weak to ${weakTo}, and resists ${resists}.` : 'Everything hurts it the same.',
    tag: `From floor ${floor}`,
    figures: known({ Health: `× ${healthFactor}` }),
  };
}

export function hazardEntry({ name, floors, hazard }: Deck): Entry {
  const trap = trapOf(hazard);
  const blow = typeof trap?.aliens === 'object' ? trap.aliens : undefined;
  const pulses = trap ? Math.ceil(ticksIn(trap.seconds.active) / HAZARD.pulseTicks) : 0;
  const rolling = ({ along, against }: { along: number; against: number }): string | undefined =>
    trap ? undefined : `× ${along} or × ${against}`;
  return {
    ...BLANK_ENTRY,
    id: hazard,
    sprite: `hazards/${hazard}`,
    name: HAZARDS[hazard].name,
    about: ABOUT_HAZARDS[hazard],
    tag: `${name}, ${floors.length > 1 ? 'floors' : 'floor'} ${floors.join(' and ')}`,
    figures: known({
      'Your speed': rolling(ROLLING.janitor),
      'An alien’s': rolling(ROLLING.alien),
      Warning: trap && `${trap.seconds.warning} s`,
      Lasts: trap && `${trap.seconds.active} s`,
      'Resets in': trap && `${trap.seconds.spent} s`,
      Reach: trap?.radiusTiles && `${trap.radiusTiles} tiles`,
      Damage: blow && `up to ${blow.damage * pulses} ${blow.type}`,
    }),
  };
}

export function deviceEntry(id: DeviceKind, levels: Levels = {}): Entry {
  const device = DEVICES[id];
  return {
    ...BLANK_ENTRY,
    id,
    sprite: id,
    name: device.name,
    about: ABOUT_DEVICES[id],
    tag: 'damageType' in device ? device.damageType : undefined,
    price: { amount: device.price, currency: 'industry' },
    figures: figuresOf(id, levels),
    upgrades: Object.values(UPGRADES).flatMap(({ subject, name }) => (subject === id ? name : [])),
  };
}

export function gunEntry(id: GunKind): Entry {
  return {
    ...BLANK_ENTRY,
    id,
    sprite: `guns/${id}`,
    name: GUNS[id].name,
    about: ABOUT_GUNS[id],
    price: isMod(id) ? { amount: priceOf(id, 1), currency: 'science' } : undefined,
    figures: gunFigures(id).filter(({ value }) => value !== 'none'),
  };
}

function known(values: Record<string, string | 0 | undefined>): Figure[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** A stat as the player reads it. */
export interface Figure {
  label: string;
  value: string;
}

const WORDING: Record<keyof Stats, [label: string, unit: string]> = {
  limit: ['Limit', ''],
  damage: ['Damage', ''],
  reachTiles: ['Reach', ' tiles'],
  delaySeconds: ['Every', ' s'],
  lifeSeconds: ['Lasts', ' s'],
  slowPercent: ['Slows by', '%'],
  tilesPerSecond: ['Speed', ' tiles/s'],
  barriers: ['Barriers', ''],
  shots: ['Pulses', ''],
  directions: ['Directions', ''],
};

const OWN_LABELS: Partial<Record<DeviceKind, Partial<Record<keyof Stats, string>>>> = {
  spreadBomb: { delaySeconds: 'Fuse' },
  remoteBomb: { delaySeconds: 'Recharges in' },
  barrierDrone: { delaySeconds: 'Regrows in' },
};

export function figuresOf(kind: DeviceKind, levels: Levels): Figure[] {
  const stats = statsOf(kind, levels);
  return STAT_NAMES.filter((name) => stats[name] > 0).map((name) => {
    const [label, unit] = WORDING[name];
    return { label: OWN_LABELS[kind]?.[name] ?? label, value: `${stats[name]}${unit}` };
  });
}

export function gunFigures(kind: GunKind): Figure[] {
  const { shotsPerSecond, damage, damageType, tilesPerSecond, splashTiles } = GUNS[kind];
  return [
    { label: 'Shots a second', value: `${shotsPerSecond}` },
    { label: 'Damage', value: `${damage} ${damageType}` },
    { label: 'Speed', value: tilesPerSecond ? `${tilesPerSecond} tiles/s` : 'instant' },
    { label: 'Splash', value: splashTiles ? `${splashTiles} tiles` : 'none' },
  ];
}
