import type { Terrain } from '../../../server/games/phack-man/rules/maze/grid.ts';
import type { SeenHazard, View } from '../../../server/games/phack-man/rules/model/view.ts';
import { isSecured } from '../../../server/games/phack-man/rules/systems/hazard-state.ts';
import { type Deck, deckOf } from '../../../server/games/phack-man/rules/tables/decks.ts';
import { createKeyedPool, Sprite } from '../../arena/sprite.ts';
import type { Camera } from './camera.ts';

/** A burst of puffballs shows this far from its plate. */
const MARGIN_TILES = 4;

/** Which deck this is, and its hazards. A plate is repainted only when its stage changes. */
export function createHazards(arena: Sprite, camera: Camera): (view: View) => void {
  const layer = arena.part('.bay__hazards');
  const drawPlates = createKeyedPool(
    () => new Sprite(layer.stamp()),
    (plate, hazard: SeenHazard, chart: Terrain) => {
      camera.place(plate, hazard);
      plate.attribute('data-kind', hazard.kind);
      plate.attribute('data-facing', hazard.facing);
      plate.attribute('data-stage', hazard.stage);
      plate.attribute('data-secured', isSecured(chart, hazard));
    },
  );

  let shownDeck: Deck | undefined;

  return ({ floor, hazards, chart }) => {
    const deck = deckOf(floor);
    if (deck !== shownDeck) dress(arena, deck);
    shownDeck = deck;
    drawPlates(camera.near(hazards, MARGIN_TILES), chart);
  };
}

function dress(arena: Sprite, { id, name }: Deck): void {
  const paints = arena.part(`[data-paints="${id}"]`).element as HTMLTemplateElement;
  arena.part('.bay__deck-paints').element.replaceChildren(paints.content.cloneNode(true));
  arena.attribute('data-deck', id);
  arena.attribute('aria-label', `The ${name}, from above`);
}
