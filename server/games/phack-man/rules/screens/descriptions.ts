/** Sentences that reach a page in its HTML. The tables, which browsers load, do without. */
import type { AlienKind, NestKind } from '../tables/aliens.ts';
import type { HazardKind } from '../tables/decks.ts';
import type { DeviceKind } from '../tables/gadgets.ts';
import type { GunKind } from '../tables/guns.ts';
import { PERK, type PerkId } from '../tables/perks.ts';

export const ABOUT_GUNS: Readonly<Record<GunKind, string>> = {
  stock: 'Two miniguns, as issued to cleaning staff.',
  rapid: 'More bullets, sooner.',
  arc: 'A ray that goes through the whole queue at once.',
  flak: 'Slow shells that burst among the neighbours.',
};

export const ABOUT_DEVICES: Readonly<Record<DeviceKind, string>> = {
  fixedTurret: 'Cheap, and fires one way down a corridor.',
  omniTurret: 'Fires in any direction, even over walls.',
  laser: 'Charges up, then burns everything down one long corridor.',
  movableTurret: 'Trundles after you, firing, until its battery dies.',
  snailDevice: 'Slows every alien near it. Two are no slower than one.',
  inhibitor: 'Clamps a spawner shut, dead or alive, horde or no horde.',
  spreadBomb: 'A short fuse, then fire down every open corridor.',
  spreadMine: 'Waits to be stepped on, then blasts every open corridor.',
  electricField: 'Shocks whatever crosses it. Its time starts with the first visitor.',
  remoteBomb: 'Use it again to set it off. Enormous, but only where it lies.',
  barrierDrone: 'Holds a barrier that bursts on whatever reaches you, then grows another.',
  pulseDrone: 'Shoots at whatever is ahead of you.',
};

export const ABOUT_ENEMIES: Readonly<Record<AlienKind | NestKind, string>> = {
  walker: 'Goes nowhere in particular, and leaves slime all the way there.',
  curious: 'Comes for a closer look if you are near, and loses interest if you get away.',
  speedy: 'Faster than you, but out of breath at every junction.',
  snitch: 'Spots you down a corridor, and tells every Snitch and Walker where.',
  insatiable: 'Always knows where you are, and is always on its way.',
  spitter: 'Swells up, then spits. Turn a corner, or shoot the spit.',
  bloat: 'Sleeps on the gate. Awake, it slimes all that it touches and sheds Walkers.',
  queen: 'Guards the vault and spits down every corridor. Wounded, she charges.',
  spawner: 'Replaces the aliens that you kill. Only an Inhibitor stops one for good.',
  pod: 'Oozes slime further and further down its corridor.',
  thorn: 'A Spitter that has taken root in a wall.',
};

export const ABOUT_HAZARDS: Readonly<Record<HazardKind, string>> = {
  rollers:
    'Quick with the arrows and slow against them. Aliens can hardly climb them, so lead a chaser up one and turn round.',
  coolant:
    'Step on it and keep going: the cloud freezes whatever follows you. Linger, and it drains your battery.',
  furnace:
    'Glows, then flares, over and over. It burns aliens, and you as well until you secure it.',
  puffball:
    'Swells if you shoot down its corridor or an alien treads on it, then bursts through walls. Stand clear, or secure it.',
  trapdoor:
    'Gives way under three bodies, or the Crucible, and swallows every alien but a boss. Get off it, or secure it.',
};

export const ABOUT_PERKS: Readonly<Record<PerkId, string>> = {
  ricochet: 'A turret’s shot jumps on to a second alien close by.',
  swivelMount: 'Fixed Turrets and Lasers cover every open corridor.',
  jumpLeads: 'Turrets and Lasers fire twice as fast while the carry passes them.',
  bodyguard: 'Lifting the Crucible calls a free Movable Turret.',
  brittle: 'An alien slowed by a Snail Device takes triple damage.',
  chainReaction: 'An alien killed by a blast bursts, and may set off the next.',
  encore: 'Spread Bombs and Mines go off again a second later.',
  deepPockets: 'Bombs, mines and fields cost half as much during the carry.',
  breadcrumbs: `The carrier drops a free Spread Bomb every ${PERK.breadcrumbs.seconds} seconds.`,
  concussion: 'A blast stuns any alien that survives it, except a boss.',
  tailGunner: 'Lifting recharges your guns, and they cover your back as you carry.',
  dynamo: 'Every kill puts some charge back in the battery.',
  crossfire: 'Each shot also goes down every other open corridor.',
  solvent: 'Lock&Stock always hit an amber or red alien’s weakness.',
  weedkiller: `The first ${PERK.weedkiller.spawners} spawners destroyed on a floor never grow back.`,
  apprentice: 'A free Pulse Drone joins you on each floor, if there is room.',
  shockAbsorber: 'A hit that a barrier takes spills no energy.',
  gimbal: 'Pulse Drones also fire all round you, even over walls.',
  skewer: 'Pulse Drones fire both ways, and through the whole queue.',
  scrapFeed: 'Every kill brings the next barrier a second closer.',
  siphon: 'Every kill during the carry gives the Crucible a little energy.',
  fireDrill: `Lifting the Crucible freezes the aliens for ${PERK.fireDrill.seconds} seconds.`,
  reserveTank: `A dry Crucible burns a spare power cell for ${PERK.reserveTank.seconds} more seconds.`,
  liveRail: 'Secured floor shocks the horde as it crosses.',
  magnet: `You pick up industry from ${PERK.magnet.tiles} tiles away, even through walls.`,
  bounty: `Each spawner, Pod or Thorn that you destroy pays ${PERK.bounty.industry} industry, once.`,
  grant: `Each science node also pays ${PERK.grant.industry} industry.`,
  foundations: 'A new gadget secures the floor around it, free.',
};
