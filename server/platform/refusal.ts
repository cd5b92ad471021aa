export type RefusalKind =
  'invalid' | 'forbidden' | 'missing' | 'conflict' | 'too-many' | 'unavailable';

/** A request that will not be carried out. The message is for the player, and says why. */
export class Refusal extends Error {
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** A reason not to start that the host can mend. Its message is one line that says how. */
export class StartupError extends Error {}

/** For a caller to whom a refusal is one more answer. Any other error is still thrown. */
export function orRefusal<Value>(find: () => Value): Value | Refusal {
  try {
    return find();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
