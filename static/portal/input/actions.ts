import { actionOf, type Bindings } from '../../../server/portal/key-table.ts';

/** What the player did during one tick. */
export interface ActionSample<Action> {
  /** Down now, or tapped since the last sample. */
  held: ReadonlySet<Action>;
  /** Went down since the last sample. */
  pressed: ReadonlySet<Action>;
  /** How far each held action is pushed, from 0 to 1, if a stick is what holds it. */
  tilts: ReadonlyMap<Action, number>;
}

/**
 * Collects actions from every device. A source names its own controls, such as `KeyW` or `Mouse0`,
 * so that an action bound to two of them lasts until both are let go.
 */
export class Actions<Action> {
  readonly #down = new Map<string, { action: Action; tilt: number | undefined }>();
  readonly #onPress: ((action: Action) => void) | undefined;
  #pressed = new Set<Action>();

  /** `onPress` is for what cannot wait for a tick, such as the menu. */
  constructor(onPress?: (action: Action) => void) {
    this.#onPress = onPress;
  }

  press(control: string, action: Action, tilt?: number): void {
    this.#pressed.add(action);
    this.hold(control, action, tilt);
    this.#onPress?.(action);
  }

  /** For a control that is found to be down, though its press was not seen. */
  hold(control: string, action: Action, tilt?: number): void {
    this.#down.set(control, { action, tilt });
  }

  release(control: string): void {
    this.#down.delete(control);
  }

  releaseAll(): void {
    this.#down.clear();
  }

  sample(): ActionSample<Action> {
    const pressed = this.#pressed;
    this.#pressed = new Set();
    const held = new Set(pressed);
    const tilts = new Map<Action, number>();
    for (const { action, tilt } of this.#down.values()) {
      held.add(action);
      if (tilt !== undefined) tilts.set(action, tilt);
    }
    return { held, pressed, tilts };
  }
}

/** From -1 to 1: how far a pair of opposite actions is pushed, by keys or by a stick. */
export function axis<Action>(
  { held, tilts }: ActionSample<Action>,
  negative: Action,
  positive: Action,
): number {
  const push = (action: Action): number => tilts.get(action) ?? Number(held.has(action));
  return push(positive) - push(negative);
}

/** The controls of a device that are down: `true` for a button, and the tilt for a stick. */
export type DeviceState = Map<string, number | true>;

/** Turns one device's successive states into presses and releases. */
export function trackDevice<Action extends string>(
  bindings: Bindings<Action>,
  actions: Actions<Action>,
): (state: DeviceState) => void {
  let previous: DeviceState = new Map();
  return (state) => {
    for (const control of previous.keys()) if (!state.has(control)) actions.release(control);
    for (const [control, value] of state) {
      const action = actionOf(bindings, control);
      if (action === undefined) continue;
      const tilt = value === true ? undefined : value;
      if (previous.has(control)) actions.hold(control, action, tilt);
      else actions.press(control, action, tilt);
    }
    previous = state;
  };
}

/** The outer rim counts as full tilt, which a worn stick never quite reaches. */
const FULL_TILT = 0.95;

/**
 * A stick as up to two controls, such as `LeftStickUp` and `LeftStickRight`. The dead zone is
 * round and the tilt grows from its edge, so neither the angle nor a slow creep is lost.
 */
export function readStick(name: string, x: number, y: number, deadZone: number): DeviceState {
  const state: DeviceState = new Map();
  const length = Math.hypot(x, y);
  if (length <= deadZone) return state;
  const scale = Math.min((length - deadZone) / (FULL_TILT - deadZone), 1) / length;
  if (x !== 0) state.set(name + (x < 0 ? 'Left' : 'Right'), Math.abs(x) * scale);
  if (y !== 0) state.set(name + (y < 0 ? 'Up' : 'Down'), Math.abs(y) * scale);
  return state;
}

/** A stick as a D-pad: the one direction that it is nearest to, as a button. */
export function readFourWay(name: string, x: number, y: number, deadZone: number): DeviceState {
  const [strongest] = [...readStick(name, x, y, deadZone)].sort(([, a], [, b]) => +b - +a);
  return new Map(strongest && [[strongest[0], true]]);
}
