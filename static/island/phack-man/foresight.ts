import type { Happening } from '../../../server/games/phack-man/events.ts';
import type { Phase, View } from '../../../server/games/phack-man/view.ts';

const FORESEEN: readonly Happening['kind'][] = ['shot', 'arc', 'select', 'stopTime', 'resumeTime'];
const STOPS: readonly Phase[] = ['building', 'paused', 'menu'];

/** Shows and sounds what you do when you do it, and not again when the server does. */
export class Foresight {
  readonly #happenings: Happening[] = [];
  #previous: View;

  constructor(first: View) {
    this.#previous = first;
  }

  announce(happening: Happening): void {
    this.#happenings.push(happening);
  }

  /** Call once a frame, with the predicted player already in the picture. */
  applyTo(view: View): View {
    const { phase, activeGadget } = this.#previous;
    this.#previous = view;
    if (activeGadget !== view.activeGadget) this.announce({ kind: 'select' });
    const stopped = STOPS.includes(view.phase);
    if (stopped !== STOPS.includes(phase) && view.phase !== 'over')
      this.announce({ kind: stopped ? 'stopTime' : 'resumeTime' });

    const events = [
      ...this.#happenings.splice(0).map((happening) => ({ ...happening, id: 0 })),
      ...view.events.filter(({ kind }) => !FORESEEN.includes(kind)),
    ];
    return { ...view, events };
  }
}
