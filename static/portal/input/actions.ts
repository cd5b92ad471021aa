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
 * Where every source of input meets. A source names its own controls, such as `KeyW` or `Mouse0`,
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
