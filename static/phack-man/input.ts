import { ticksIn } from '../../server/arena/protocol/arena-game.ts';
import type { Urgency } from '../../server/arena/protocol/send-policy.ts';
import type { Point } from '../../server/games/kit/geometry.ts';
import type { Action } from '../../server/games/phack-man/rules/keys.ts';
import { DIRECTIONS, type Direction } from '../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE, type Input, type Order } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import type { ActionSample } from '../portal/input/actions.ts';
import { BuildCursor, type Plan } from './build-cursor.ts';
import { GadgetBelt } from './gadget-belt.ts';

export interface Sample extends ActionSample<Action> {
  /** Where the floor was tapped or clicked since the last sample, in tiles. */
  tap?: Point | undefined;
}

/** The player's devices, as `devices.ts` reads them. */
export interface Controls {
  /** Call once a tick. */
  sample(): Sample;
  toggleGadgetMenu(): void;
}

/** Turns what the player presses into inputs. The same buttons play, and work the build cursor. */
export class InputReader {
  readonly #controls: Controls;
  readonly #refuse: () => void;
  readonly #steering = new Steering();
  readonly #belt = new GadgetBelt();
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
    this.#belt.note(view);
    this.#triggerSpent &&= held.has('shoot') && !pressed.has('shoot');
    if (view.phase === 'building') return { ...IDLE, order: this.#build(view, sample) };

    this.#cursor = undefined;
    this.#steering.stopRepeating();
    if (pressed.has('gadgets')) this.#controls.toggleGadgetMenu();
    if (view.phase === 'countdown') return { ...IDLE, order: this.#cycleGadget(view, sample) };
    if (view.phase !== 'playing') return IDLE;
    return {
      steer: this.#steering.direction,
      shoot: held.has('shoot') && !this.#triggerSpent,
      secure: held.has('secure'),
      order: pressed.has('use')
        ? { kind: 'use' }
        : (crewOrder(view, sample) ?? this.#cycleGadget(view, sample)),
    };
  }

  #build(view: View, sample: Sample): Order | undefined {
    this.#triggerSpent = true;
    const outcome = this.#cursorIn(view).act(view, sample, this.#steering.nudge);
    if (outcome === 'refused') this.#refuse();
    else if (outcome) return outcome;
    if (sample.pressed.has('gadgets')) this.#controls.toggleGadgetMenu();
    if (sample.pressed.has('ping') && view.mates.length > 0)
      return { kind: 'ping', at: this.#cursorIn(view).plan(view).at };
    return this.#cycleGadget(view, sample);
  }

  #cycleGadget(view: View, { pressed }: Sample): Order | undefined {
    const by = Number(pressed.has('next')) - Number(pressed.has('previous'));
    const gadget = by === 0 ? undefined : this.#belt.neighbour(view, by);
    return gadget && { kind: 'select', gadget };
  }

  #cursorIn(view: View): BuildCursor {
    this.#cursor ??= new BuildCursor(view);
    return this.#cursor;
  }
}

/** A carrier has no other use for Secure, and a tap on the floor has none outside building. */
function crewOrder({ me, mates }: View, { pressed, tap }: Sample): Order | undefined {
  if (mates.length === 0) return undefined;
  if (me.carrying && pressed.has('secure')) return { kind: 'handOver' };
  const at = tap ?? (pressed.has('ping') ? { x: me.x, y: me.y } : undefined);
  return at && { kind: 'ping', at };
}

/** How soon `input` must be sent. `hasQueuedTurn` keeps inputs flowing, since only they expire it. */
export function urgencyOf(input: Input, previous: Input, hasQueuedTurn: boolean): Urgency {
  const holds = ['steer', 'shoot', 'secure'] as const;
  if (input.order || holds.some((hold) => input[hold] !== previous[hold])) return 'urgent';
  return hasQueuedTurn || holds.some((hold) => input[hold]) ? 'steady' : 'resting';
}

/** A stick always leans a little to one side, which must not count as a turn. */
const FIRM_TILT = 0.4;
const FIRST_REPEAT_TICKS = ticksIn(0.25);
const REPEAT_TICKS = ticksIn(0.07);

/** Makes one direction out of all that are held: the newest wins. */
class Steering {
  /** Oldest first. */
  #held: Direction[] = [];
  /** How long the newest has been down. Undefined until a direction is pressed afresh. */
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

  /** The build cursor's step: one on the press, and then repeating like a held key. */
  get nudge(): Direction | undefined {
    if (this.#pressedTicks === undefined) return undefined;
    const repeating = this.#pressedTicks - FIRST_REPEAT_TICKS;
    const due = this.#pressedTicks === 0 || (repeating >= 0 && repeating % REPEAT_TICKS === 0);
    return due ? this.direction : undefined;
  }

  /** A key still held from walking must not move the build cursor when it opens. */
  stopRepeating(): void {
    this.#pressedTicks = undefined;
  }
}
