/** What the player did during one tick. */
export interface ActionSample<Action> {
  /** Down now, or tapped since the last sample. */
  held: ReadonlySet<Action>;
  /** Went down since the last sample. */
  pressed: ReadonlySet<Action>;
}

/**
 * Where every source of input meets. A source names its own controls, such as `KeyW` or `Mouse0`,
 * so that an action bound to two of them lasts until both are let go.
 */
export class Actions<Action> {
  readonly #down = new Map<string, Action>();
  #pressed = new Set<Action>();

  press(control: string, action: Action): void {
    this.#pressed.add(action);
    this.hold(control, action);
  }

  /** For a control that is found to be down, though its press was not seen. */
  hold(control: string, action: Action): void {
    this.#down.set(control, action);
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
    return { held: new Set([...this.#down.values(), ...pressed]), pressed };
  }
}

/** Each action's controls. The first is the one to teach. */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

export function actionOf<Action extends string>(
  bindings: Bindings<Action>,
  control: string,
): Action | undefined {
  for (const action in bindings) if (bindings[action].includes(control)) return action;
  return undefined;
}
