import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { gadgetsOffered } from '../../server/games/phack-man/rules/systems/placement.ts';
import { hasArrived } from '../../server/games/phack-man/rules/tables/arrivals.ts';
import type { GadgetKind } from '../../server/games/phack-man/rules/tables/gadgets.ts';

/** What the change buttons go through: the gadgets that have arrived, and any asked for sooner. */
export class GadgetBelt {
  readonly #requested = new Set<GadgetKind>();

  /** Call once a tick. What stands on the floor counts too, so that a reload forgets little. */
  note({ activeGadget, gadgets }: View): void {
    this.#requested.add(activeGadget);
    for (const { kind } of gadgets) this.#requested.add(kind);
  }

  neighbour(view: View, by: number): GadgetKind | undefined {
    const belt = gadgetsOffered(view.me).filter(
      (kind) => hasArrived(kind, view.floor) || this.#requested.has(kind),
    );
    const from = belt.indexOf(view.activeGadget);
    // Lifting the Crucible may have taken the active gadget off the belt.
    return belt.at(from < 0 ? Math.min(by, 0) : (from + by) % belt.length);
  }
}
