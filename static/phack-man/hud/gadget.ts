import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import {
  carryRefusal,
  priceFor,
  waitingBomb,
} from '../../../server/games/phack-man/rules/systems/placement.ts';
import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { statsOf } from '../../../server/games/phack-man/rules/tables/upgrades.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** The active gadget, with its price and how many are out. */
export function createGadgetCard(page: Sprite): (view: View) => void {
  const card = page.part('.hud-gadget');
  const art = card.part('.hud-art');
  const name = card.part('.hud-gadget__name');
  const price = card.part('.hud-gadget__price');
  const placed = card.part('.hud-gadget__placed');

  return ({ activeGadget, gadgets, upgrades, industry, me }) => {
    const cost = priceFor(activeGadget, me);
    const type = GADGETS[activeGadget];
    const out = gadgets.filter(({ kind }) => kind === activeGadget).length;
    const { limit } = statsOf(activeGadget, upgrades);
    const armed = waitingBomb(activeGadget, gadgets);
    const isBarred = carryRefusal(activeGadget, me) !== undefined;
    art.attribute('data-art', activeGadget);
    name.text(type.name);
    price.text(String(cost));
    price.attribute('data-barred', !armed && industry < cost);
    if (armed) placed.text(armed.timer ? 'Charging' : 'Armed');
    else placed.text(isBarred ? 'Hands full' : `${out} of ${limit} out`);
    placed.attribute('data-barred', isBarred || out >= limit);
  };
}
