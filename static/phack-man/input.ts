import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { Action } from '../../server/games/phack-man/rules/keys.ts';
import { DIRECTIONS, type Direction } from '../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE, type Input, type Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { gadgetsOffered } from '../../server/games/phack-man/rules/systems/placement.ts';
import type { ActionSample } from '../portal/input/actions.ts';
import { BuildCursor, type Plan } from './build-cursor.ts';
import type { Controls, Sample } from './devices.ts';

/** Turns what the player presses into inputs. The same buttons play, and work the build cursor. */
export class Hands {
  readonly #controls: Controls;
  readonly #refuse: () => void;
  readonly #steering = new Steering();
  #cursor: BuildCursor | undefined;
  /** The press that cancelled the cursor must not go on to fire. */
  #triggerSpent = false;

  constructor(controls: Controls, refuse: () => void) {
    this.#controls = controls;
    this.#refuse = refuse;
  }

  plan(view: View): Plan | undefined {
    return view.phase === 'building' ? this.#cursorIn(view).plan(view) : undefined;
  }

  /** Call once a tick, even when nothing can count, so that a press in a pause does not act later. */
  read(view: View): Input {
    const sample = this.#controls.sample();
    const { held, pressed } = sample;
    this.#steering.read(sample);
    this.#triggerSpent &&= held.has('shoot') && !pressed.has('shoot');
    if (view.phase === 'building') return { ...IDLE, order: this.#build(view, sample) };

    this.#cursor = undefined;
    this.#steering.stopRepeating();
    if (pressed.has('gadgets')) this.#controls.toggleGadgetMenu();
    if (view.phase === 'countdown') return { ...IDLE, order: cycled(view, sample) };
    if (view.phase !== 'playing') return IDLE;
    return {
      steer: this.#steering.direction,
      shoot: held.has('shoot') && !this.#triggerSpent,
      secure: held.has('secure'),
      order: pressed.has('use') ? { kind: 'use' } : cycled(view, sample),
    };
  }

  #build(view: View, sample: Sample): Order | undefined {
    this.#triggerSpent = true;
    const outcome = this.#cursorIn(view).act(view, sample, this.#steering.nudge);
    if (outcome === 'refused') this.#refuse();
    else if (outcome) return outcome;
    if (sample.pressed.has('gadgets')) this.#controls.toggleGadgetMenu();
    return cycled(view, sample);
  }

  #cursorIn(view: View): BuildCursor {
    this.#cursor ??= new BuildCursor(view);
    return this.#cursor;
  }
}

function cycled({ activeGadget, me }: View, { pressed }: Sample): Order | undefined {
  const by = Number(pressed.has('next')) - Number(pressed.has('previous'));
  if (by === 0) return undefined;
  const offered = gadgetsOffered(me);
  const from = offered.indexOf(activeGadget);
  // The building that he had in hand at the lift is no longer in the list.
  const gadget = offered.at(from < 0 ? Math.min(by, 0) : (from + by) % offered.length);
  return gadget && { kind: 'select', gadget };
}

/** A stick always leans a little to one side, which must not count as a turn. */
const FIRM_TILT = 0.4;
const FIRST_REPEAT_TICKS = ticksIn(0.25);
const REPEAT_TICKS = ticksIn(0.07);

/** Makes one direction out of all that are held: the newest wins. */
export class Steering {
  /** Oldest first. */
  #held: Direction[] = [];
  /** How long the newest has been down, unless it has yet to be pressed afresh. */
  #pressedTicks: number | undefined;

  /** Call once a tick. */
  read({ held, pressed, tilts }: ActionSample<Action>): void {
    const before = this.direction;
    const down = DIRECTIONS.filter((way) => held.has(way) && (tilts.get(way) ?? 1) >= FIRM_TILT);
    const kept = this.#held.filter((way) => down.includes(way) && !pressed.has(way));
    this.#held = [...kept, ...down.filter((way) => !kept.includes(way))];

    if (this.#held.length > kept.length) this.#pressedTicks = 0;
    else if (this.direction !== before) this.#pressedTicks = undefined;
    else if (this.#pressedTicks !== undefined) this.#pressedTicks += 1;
  }

  get direction(): Direction | undefined {
    return this.#held.at(-1);
  }

  /** As a cursor wants it: once on the press, and then repeating. */
  get nudge(): Direction | undefined {
    if (this.#pressedTicks === undefined) return undefined;
    const repeating = this.#pressedTicks - FIRST_REPEAT_TICKS;
    const due = this.#pressedTicks === 0 || (repeating >= 0 && repeating % REPEAT_TICKS === 0);
    return due ? this.direction : undefined;
  }

  /** The key that he was walking by must not carry off the cursor. */
  stopRepeating(): void {
    this.#pressedTicks = undefined;
  }
}
