import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import type { Input } from '../../server/games/lights-out/rules/movement.ts';
import { strideTicksOf } from '../../server/games/lights-out/rules/player-actions.ts';
import type { Me, View, ViewEvent } from '../../server/games/lights-out/rules/view.ts';
import { OwnPillow } from './own-pillow.ts';

/** Shows and sounds your steps, throws and clicks as you make them, and not again with the server. */
export class Foresight {
  #events: ViewEvent[] = [];
  #pillows: OwnPillow[] = [];
  #lit: boolean | undefined;
  #sinceStepMs = Number.POSITIVE_INFINITY;

  trod({ x, y }: Me, input: Input): void {
    if (Math.round(this.#sinceStepMs / TICK_MS) < strideTicksOf(input)) return;
    this.#sinceStepMs = 0;
    this.#events.push(
      input.sprint
        ? { id: 0, kind: 'sprint', own: true, x, y }
        : { id: 0, kind: 'step', own: true, pan: 0, loudness: 1 },
    );
  }

  threw(me: Me): void {
    this.#events.push({ id: 0, kind: 'throw', own: true, x: me.x, y: me.y });
    this.#pillows.push(new OwnPillow(me, me.aim));
  }

  /** Call once a frame, with the server's picture and the predicted player. */
  applyTo(view: View, me: Me, elapsedMs: number): View {
    this.#sinceStepMs += elapsedMs;
    const events = [...this.#events.splice(0), ...this.#clicks(me, view)];
    for (const event of view.events) if (!this.#foresaw(event, view)) events.push(event);

    const flyingPillows = this.#unclaimed(view);
    this.#pillows = this.#pillows.filter((pillow) => {
      const drawn = pillow.advance(view, elapsedMs);
      if (drawn) flyingPillows.push(drawn);
      return drawn !== undefined;
    });
    return { ...view, me, events, flyingPillows };
  }

  #clicks({ light }: Me, { seesAll }: View): ViewEvent[] {
    const lit = light !== 'off';
    const clicked = this.#lit === !lit && !seesAll;
    this.#lit = lit;
    return clicked ? [{ id: 0, kind: lit ? 'lightOn' : 'lightOff' }] : [];
  }

  #foresaw(event: ViewEvent, view: View): boolean {
    if (event.kind === 'lightOn' || event.kind === 'lightOff') return true;
    if (event.kind === 'step' || event.kind === 'sprint') return event.own;
    if (event.kind !== 'throw' || !event.own) return false;
    const pillow = this.#pillows.find(({ confirmed }) => !confirmed);
    pillow?.confirm(event, this.#unclaimed(view));
    return pillow !== undefined;
  }

  #unclaimed({ flyingPillows }: View): View['flyingPillows'] {
    return flyingPillows.filter(({ id }) => !this.#pillows.some((own) => own.id === id));
  }
}
