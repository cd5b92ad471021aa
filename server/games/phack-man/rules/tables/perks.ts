import { ticksIn } from '../../../../arena/protocol/arena-game.ts';

/** The ways to play that a perk can favour, by the names that the player reads. */
export const BUILDS = {
  turrets: 'Turrets',
  explosives: 'Explosives',
  guns: 'Guns',
  drones: 'Drones',
  carry: 'The carry',
  supplies: 'Supplies',
} as const;

export type Build = keyof typeof BUILDS;

interface Perk {
  name: string;
  favours: Build;
}

export const PERKS_OFFERED = 3;

/** The numbers of the perks that have any. */
export const PERK = {
  ricochet: { tiles: 3 },
  foundations: { tiles: 3 },
  jumpLeads: { tiles: 5, rate: 2 },
  brittle: { factor: 3 },
  chainReaction: { tiles: 2, damage: 20 },
  encore: { ticks: ticksIn(1) },
  deepPockets: { priceShare: 0.5 },
  breadcrumbs: { seconds: 3 },
  concussion: { ticks: ticksIn(1) },
  dynamo: { battery: 8 },
  weedkiller: { spawners: 2 },
  gimbal: { tiles: 5 },
  scrapFeed: { ticks: ticksIn(1) },
  siphon: { ticks: ticksIn(0.05) },
  fireDrill: { seconds: 5 },
  reserveTank: { seconds: 3 },
  liveRail: { damage: 3, everyTicks: ticksIn(0.5) },
  magnet: { tiles: 3 },
  bounty: { industry: 15 },
  grant: { industry: 2 },
} as const;

/** Stored runs hold these ids. Each has a picture of its name in static/phack-man/art/perks. */
export const PERKS = {
  ricochet: { name: 'Ricochet', favours: 'turrets' },
  swivelMount: { name: 'Swivel Mount', favours: 'turrets' },
  jumpLeads: { name: 'Jump Leads', favours: 'turrets' },
  bodyguard: { name: 'Bodyguard', favours: 'turrets' },
  brittle: { name: 'Cold Snap', favours: 'turrets' },

  chainReaction: { name: 'Chain Reaction', favours: 'explosives' },
  encore: { name: 'Encore', favours: 'explosives' },
  deepPockets: { name: 'Deep Pockets', favours: 'explosives' },
  breadcrumbs: { name: 'Breadcrumbs', favours: 'explosives' },
  concussion: { name: 'Concussion', favours: 'explosives' },

  tailGunner: { name: 'Tail Gunner', favours: 'guns' },
  dynamo: { name: 'Dynamo', favours: 'guns' },
  crossfire: { name: 'Crossfire', favours: 'guns' },
  solvent: { name: 'Universal Solvent', favours: 'guns' },
  weedkiller: { name: 'Weedkiller', favours: 'guns' },

  apprentice: { name: 'Apprentice', favours: 'drones' },
  shockAbsorber: { name: 'Shock Absorber', favours: 'drones' },
  gimbal: { name: 'Gimbal', favours: 'drones' },
  skewer: { name: 'Skewer', favours: 'drones' },
  scrapFeed: { name: 'Scrap Feed', favours: 'drones' },

  siphon: { name: 'Siphon', favours: 'carry' },
  fireDrill: { name: 'Fire Drill', favours: 'carry' },
  reserveTank: { name: 'Reserve Tank', favours: 'carry' },
  liveRail: { name: 'Live Rail', favours: 'carry' },

  magnet: { name: 'Magnet', favours: 'supplies' },
  bounty: { name: 'Bounty', favours: 'supplies' },
  grant: { name: 'Research Grant', favours: 'supplies' },
  foundations: { name: 'Foundations', favours: 'supplies' },
} as const satisfies Record<string, Perk>;

export type PerkId = keyof typeof PERKS;
// Marked pure, so that the island is built without the table.
export const PERK_IDS = /* @__PURE__ */ Object.keys(PERKS) as PerkId[];

/** Of a state, a view or anything else that lists the crew's perks. */
export function hasPerk({ perks }: { perks: readonly PerkId[] }, id: PerkId): boolean {
  return perks.includes(id);
}
