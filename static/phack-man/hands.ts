import { IDLE, type Input, type Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { gadgetsOffered } from '../../server/games/phack-man/rules/systems/placement.ts';
import { BuildCursor } from './build/cursor.ts';
import type { Plan } from './build/plan.ts';
import type { Controls, Sample } from './devices.ts';
import { Steering } from './steering.ts';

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
