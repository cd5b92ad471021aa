import type { Player } from '../../../../db/portal/players.ts';
import type { HuntServices } from '../play/hunts.ts';
import { albumSection } from './card-views.ts';
import { postcardsSection } from './photos/postcards.ts';
import { wardrobeOnProfile } from './wardrobe.ts';

/** A `<section>` of the profile, or nothing if the player has nothing to show in it. */
type Section = (services: HuntServices, player: Player) => string | undefined;

/** In the order in which the profile shows them. */
const SECTIONS: readonly Section[] = [wardrobeOnProfile, albumSection, postcardsSection];

export function showcaseFor(services: HuntServices, player: Player): string[] {
  return SECTIONS.flatMap((section) => section(services, player) ?? []);
}
