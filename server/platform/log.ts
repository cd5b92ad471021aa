/** Where faults that have no request to answer are reported. */
export interface Log {
  error(error: unknown, message?: string): void;
}

/** Enough of an unguessable id to find its row by, and too little to make a link from. */
export function hintAt(id: string): string {
  return `${id.slice(0, 6)}…`;
}
