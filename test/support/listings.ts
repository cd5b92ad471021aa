import { huntListing } from '../../server/games/hunt/listing.ts';
import { lightsOutListing } from '../../server/games/lights-out/listing.ts';
import { phackManListing } from '../../server/games/phack-man/listing.ts';
import { Catalogue } from '../../server/portal/catalogue.ts';

export const games = Object.fromEntries(
  [lightsOutListing, huntListing, phackManListing].map((listing) => [listing.id, listing]),
);

/** For the portal's services on their own, with no game running. */
export function catalogueOfListings() {
  const catalogue = new Catalogue();
  for (const listing of Object.values(games)) catalogue.add({ listing, playerData: {} });
  return catalogue;
}
