import {
  ALIENS,
  type AlienKind,
  COLOURS,
  type Colour,
  NESTS,
  type NestKind,
  type Species,
} from '../aliens/kinds.ts';
import { FLOORS } from '../floors.ts';
import { DEVICES, type DeviceKind } from '../gadgets/kinds.ts';
import { type Figure, figuresOf, gunFigures } from '../upgrades/figures.ts';
import { GUNS, type GunKind, isMod } from '../upgrades/mods.ts';
import { type Levels, priceOf, UPGRADES } from '../upgrades/table.ts';

/** A thing as the guide and the menus show it. */
export interface Entry {
  id: string;
  /** A drawing in static/art/phack-man. */
  sprite: string;
  colour?: Colour;
  name: string;
  about: string;
  tag?: string | undefined;
  price?: { amount: number; currency: 'industry' | 'science' } | undefined;
  figures: Figure[];
  upgrades?: string[];
}

export function foeEntry(id: AlienKind | NestKind): Entry {
  const foe: Partial<Species> & Omit<Species, 'tilesPerSecond'> = { ...ALIENS, ...NESTS }[id];
  const floor = FLOORS.findIndex(({ introduces }) => introduces.includes(id)) + 1;
  return {
    id,
    sprite: id,
    name: foe.name,
    about: foe.about,
    tag: foe.points ? `Boss of floor ${floor}` : `From floor ${floor}`,
    figures: known({
      Health: foe.health.toLocaleString('en'),
      Speed: foe.tilesPerSecond && `${foe.tilesPerSecond} tiles/s`,
      Points: foe.points?.toLocaleString('en'),
    }),
  };
}

export function colourEntry(colour: Colour): Entry {
  const { marking, healthFactor, weakTo, resists } = COLOURS[colour];
  const floor = FLOORS.findIndex(({ colourPercents }) => colourPercents[colour] > 0) + 1;
  return {
    id: colour,
    sprite: 'walker',
    colour,
    name: `${colour.charAt(0).toUpperCase()}${colour.slice(1)}, ${marking}`,
    about: weakTo ? `Weak to ${weakTo}, and resists ${resists}.` : 'Everything hurts it the same.',
    tag: `From floor ${floor}`,
    figures: known({ Health: `× ${healthFactor}` }),
  };
}

export function deviceEntry(id: DeviceKind, levels: Levels = {}): Entry {
  const device = DEVICES[id];
  return {
    id,
    sprite: id,
    name: device.name,
    about: device.about,
    tag: 'damageType' in device ? device.damageType : undefined,
    price: { amount: device.price, currency: 'industry' },
    figures: figuresOf(id, levels),
    upgrades: Object.values(UPGRADES).flatMap(({ subject, name }) => (subject === id ? name : [])),
  };
}

export function gunEntry(id: GunKind): Entry {
  return {
    id,
    sprite: `guns/${id}`,
    name: GUNS[id].name,
    about: GUNS[id].about,
    price: isMod(id) ? { amount: priceOf(id, 1), currency: 'science' } : undefined,
    figures: gunFigures(id).filter(({ value }) => value !== 'none'),
  };
}

function known(values: Record<string, string | 0 | undefined>): Figure[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? { label, value } : []));
}
