import type { NodeKind } from '../model/view.ts';
import { ALIENS, COLOURS, DAMAGE_FACTORS, NESTS } from '../tables/aliens.ts';
import { DECKS } from '../tables/decks.ts';
import { FLOORS } from '../tables/floors.ts';
import { DRONE_KINDS, GADGET_KINDS, isBuilding } from '../tables/gadgets.ts';
import { GUNS } from '../tables/guns.ts';
import { PERK_IDS } from '../tables/perks.ts';
import { BUILDING, DRONE, GADGET, JANITOR, POINTS } from '../tables/tuning.ts';
import {
  BLANK_ENTRY,
  colourEntry,
  deviceEntry,
  type Entry,
  enemyEntry,
  gunEntry,
  hazardEntry,
} from './entries.ts';
import { perkEntry } from './perks.ts';

interface Chapter {
  id: string;
  title: string;
  about: string;
  entries: Entry[];
}

const NODE_USES: Readonly<Record<NodeKind, readonly [name: string, about: string]>> = {
  industry: ['Industry', 'Lies along every corridor. Pays for gadgets, repairs and securing.'],
  science: ['Science', 'Dropped by aliens, until the floor runs out. Pays for upgrades and mods.'],
  power: [
    'Power',
    'Refills your battery, stores a cell for the Crucible, and for a few seconds lets you run aliens down.',
  ],
};

function nodeEntry(id: NodeKind): Entry {
  const [name, about] = NODE_USES[id];
  return {
    ...BLANK_ENTRY,
    id,
    sprite: id,
    name,
    about,
    figures: [{ label: 'Points', value: `${POINTS[id]}` }],
  };
}

function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

const CHAPTERS: readonly Chapter[] = [
  {
    id: 'nodes',
    title: 'Nodes',
    about:
      'Walk over one to pick it up. Pickups and kills in quick succession multiply their points.',
    entries: keysOf(NODE_USES).map(nodeEntry),
  },
  {
    id: 'aliens',
    title: 'Aliens',
    about:
      'One touch costs a life. Their buildings are safe to touch, and a boss must die before the Crucible will lift.',
    entries: [...keysOf(ALIENS), ...keysOf(NESTS)].map(enemyEntry),
  },
  {
    id: 'colours',
    title: 'Colours',
    about: `A weakness multiplies damage by ${DAMAGE_FACTORS.weakness}, and a resistance by ${DAMAGE_FACTORS.resistance}. Nothing resists kinetic damage.`,
    entries: keysOf(COLOURS).map(colourEntry),
  },
  {
    id: 'decks',
    title: 'Decks',
    about:
      'Each deck has a hazard of its own. A trap shows red stripes before it goes off. Secure its middle, and it spares you but still catches aliens.',
    entries: DECKS.map(hazardEntry),
  },
  {
    id: 'buildings',
    title: 'Buildings',
    about: `Each has ${BUILDING.health} health, which passing aliens gnaw at. You can repair them, or sell them for ${BUILDING.saleShare * 100}% of the price.`,
    entries: GADGET_KINDS.filter((kind) => isBuilding({ kind })).map((kind) => deviceEntry(kind)),
  },
  {
    id: 'consumables',
    title: 'Consumables',
    about: `They never hurt you. You can drop them even while you carry the Crucible, at ${GADGET.carryPriceFactor} times the price.`,
    entries: GADGET_KINDS.filter((kind) => !isBuilding({ kind })).map((kind) => deviceEntry(kind)),
  },
  {
    id: 'drones',
    title: 'Drones',
    about: `The gadget menu sells ${DRONE.soldPerFloor} a floor. When you are hit, a drone goes instead of a life.`,
    entries: DRONE_KINDS.map((kind) => deviceEntry(kind)),
  },
  {
    id: 'mods',
    title: 'Gun mods',
    about: 'Bought between floors. One is fitted at a time, and swapping is free.',
    entries: keysOf(GUNS).map(gunEntry),
  },
  {
    id: 'perks',
    title: 'Perks',
    about:
      'Each gate offers three, and you keep one for the run. The next gate offers another of its kind, so a build can grow.',
    entries: PERK_IDS.map(perkEntry),
  },
];

/** Made from the rules' own tables, so that it cannot fall behind them. */
export const GUIDE = {
  floors: FLOORS.length,
  walkingSpeed: JANITOR.tilesPerSecond.normal,
  carryingSpeed: JANITOR.tilesPerSecond.normal * JANITOR.carryingSpeedShare,
  chapters: CHAPTERS,
} as const;
