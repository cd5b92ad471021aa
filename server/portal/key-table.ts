/** Each action's controls: a key's `event.code`, or `Mouse0` and so on. The first is the one to teach. */
export type Bindings<Action extends string> = Readonly<Record<Action, readonly string[]>>;

/** The keys of one game, which players may rebind. */
export interface KeyTable<Action extends string = string> {
  game: string;
  title: string;
  labels: Readonly<Record<Action, string>>;
  defaults: Bindings<Action>;
}

export const CONTROLS_PER_ACTION = 2;

export function actionOf<Action extends string>(
  bindings: Bindings<Action>,
  control: string,
): Action | undefined {
  for (const action in bindings) if (bindings[action].includes(control)) return action;
  return undefined;
}

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Mouse3: 'Mouse back',
  Mouse4: 'Mouse forward',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** What a US keyboard calls a control. */
export function usualName(control: string): string {
  return (
    NAMES[control] ?? control.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2')
  );
}
