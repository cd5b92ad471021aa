import type { EventData } from '../../server/games/phack-man/rules/model/events.ts';
import { isStopped, type View } from '../../server/games/phack-man/rules/model/view.ts';

const FORESEEN: readonly EventData['kind'][] = ['shot', 'arc', 'select', 'stopTime', 'resumeTime'];

/** Shows and sounds what you do when you do it, and not again when the server does. */
export class Foresight {
  readonly #happenings: EventData[] = [];
  #previous: View;

  constructor(first: View) {
    this.#previous = first;
  }

  announce(happening: EventData): void {
    this.#happenings.push(happening);
  }

  /** Call once a frame, with the predicted player already in the picture. */
  applyTo(view: View): View {
    const previous = this.#previous;
    this.#previous = view;
    if (previous.activeGadget !== view.activeGadget) this.announce({ kind: 'select' });
    const stopped = isStopped(view);
    if (stopped !== isStopped(previous) && view.phase !== 'over')
      this.announce({ kind: stopped ? 'stopTime' : 'resumeTime' });

    const events = [
      ...this.#happenings.splice(0).map((happening) => ({ ...happening, id: 0 })),
      ...view.events.filter(({ kind }) => !FORESEEN.includes(kind)),
    ];
    return { ...view, events };
  }
}
