import type { Player } from '../../../../db/portal/players.ts';
import type { Portrait } from '../../../portal/catalogue.ts';
import type { HuntServices } from '../play/services.ts';
import { COSTUMES } from '../rules/index.ts';
import { albumSection } from './card-views.ts';
import { postcardsSection } from './photos/postcards.ts';
import { wardrobeOnProfile } from './wardrobe.ts';

/** A `<section>` of the profile, or nothing if the player has nothing to show in it. */
type Section = (services: HuntServices, player: Player) => string | undefined;

/** In the order in which the profile shows them. */
const SECTIONS: readonly Section[] = [albumSection, postcardsSection, wardrobeOnProfile];

export function showcaseFor(services: HuntServices, player: Player): string[] {
  return SECTIONS.flatMap((section) => section(services, player) ?? []);
}

/** A visitor who has yet to play is in pyjamas, like everyone at first. */
export function portraitOf({ wardrobe }: HuntServices, player: Player | undefined): Portrait {
  const worn = player && wardrobe.entriesOf(player.id).find(({ isWorn }) => isWorn);
  const id = worn?.id ?? 'pyjamas';
  return { picture: `hunt/art/costumes/${id}.svg`, description: `You, ${COSTUMES[id].wornAs}` };
}
