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
  about: string;
  favours: Build;
}

export const PERKS_OFFERED = 3;

/** The numbers of the perks that have any. */
export const PERK = {
  ricochet: { tiles: 3 },
  foundations: { tiles: 3 },
  jumpLeads: { tiles: 5, rate: 2 },
  brittle: { factor: 2 },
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

function perk(favours: Build, name: string, about: string): Perk {
  return { name, about, favours };
}

/** Stored runs hold these ids. Each has a picture of its name in static/phack-man/art/perks. */
export const PERKS = {
  ricochet: perk('turrets', 'Ricochet', 'A turret’s shot jumps on to a second alien close by.'),
  swivelMount: perk(
    'turrets',
    'Swivel Mount',
    'Fixed Turrets and Lasers cover every open corridor.',
  ),
  jumpLeads: perk(
    'turrets',
    'Jump Leads',
    'Turrets and Lasers fire twice as fast while the carry passes them.',
  ),
  bodyguard: perk('turrets', 'Bodyguard', 'Lifting the Crucible calls a free Movable Turret.'),
  brittle: perk('turrets', 'Cold Snap', 'An alien slowed by a Snail Device takes double damage.'),

  chainReaction: perk(
    'explosives',
    'Chain Reaction',
    'An alien killed by a blast bursts, and may set off the next.',
  ),
  encore: perk('explosives', 'Encore', 'Spread Bombs and Mines go off again a second later.'),
  deepPockets: perk(
    'explosives',
    'Deep Pockets',
    'Bombs, mines and fields cost half as much during the carry.',
  ),
  breadcrumbs: perk(
    'explosives',
    'Breadcrumbs',
    `The carrier drops a free Spread Bomb every ${PERK.breadcrumbs.seconds} seconds.`,
  ),
  concussion: perk(
    'explosives',
    'Concussion',
    'A blast stuns any alien that survives it, except a boss.',
  ),

  tailGunner: perk(
    'guns',
    'Tail Gunner',
    'Lifting recharges your guns, and they cover your back as you carry.',
  ),
  dynamo: perk('guns', 'Dynamo', 'Every kill puts some charge back in the battery.'),
  crossfire: perk('guns', 'Crossfire', 'Each shot also goes down every other open corridor.'),
  solvent: perk(
    'guns',
    'Universal Solvent',
    'Lock&Stock always hit an amber or red alien’s weakness.',
  ),
  weedkiller: perk(
    'guns',
    'Weedkiller',
    `The first ${PERK.weedkiller.spawners} spawners destroyed on a floor never grow back.`,
  ),

  apprentice: perk(
    'drones',
    'Apprentice',
    'A free Pulse Drone joins you on each floor, if there is room.',
  ),
  shockAbsorber: perk('drones', 'Shock Absorber', 'A hit that a barrier takes spills no energy.'),
  gimbal: perk('drones', 'Gimbal', 'Pulse Drones also fire all round you, even over walls.'),
  skewer: perk('drones', 'Skewer', 'Pulse Drones fire both ways, and through the whole queue.'),
  scrapFeed: perk('drones', 'Scrap Feed', 'Every kill brings the next barrier a second closer.'),

  siphon: perk(
    'carry',
    'Siphon',
    'Every kill during the carry gives the Crucible a little energy.',
  ),
  fireDrill: perk(
    'carry',
    'Fire Drill',
    `Lifting the Crucible freezes the aliens for ${PERK.fireDrill.seconds} seconds.`,
  ),
  reserveTank: perk(
    'carry',
    'Reserve Tank',
    `A dry Crucible burns a spare power cell for ${PERK.reserveTank.seconds} more seconds.`,
  ),
  liveRail: perk('carry', 'Live Rail', 'Secured floor shocks the horde as it crosses.'),

  magnet: perk(
    'supplies',
    'Magnet',
    `You pick up industry from ${PERK.magnet.tiles} tiles away, even through walls.`,
  ),
  bounty: perk(
    'supplies',
    'Bounty',
    `Each spawner, Pod or Thorn that you destroy pays ${PERK.bounty.industry} industry, once.`,
  ),
  grant: perk(
    'supplies',
    'Research Grant',
    `Each science node also pays ${PERK.grant.industry} industry.`,
  ),
  foundations: perk('supplies', 'Foundations', 'A new gadget secures the floor around it, free.'),
} as const satisfies Record<string, Perk>;

export type PerkId = keyof typeof PERKS;
export const PERK_IDS = Object.keys(PERKS) as PerkId[];

/** Of a state, a view or anything else that lists the crew's perks. */
export function hasPerk({ perks }: { perks: readonly PerkId[] }, id: PerkId): boolean {
  return perks.includes(id);
}
