import { copyOfRun, type Run, readRun } from '../../games/hunt/index.ts';

/** About 20 KB each. A run that has dropped out is read afresh at its next request. */
export const RUNS_REMEMBERED = 250;

/**
 * Turns runs into their stored text and back, and skips parsing and checking text that it wrote.
 * The row's text must match in full, so nothing here can be stale, even after a rollback.
 */
export class RunStates {
  /** By id. The one written longest ago comes first. */
  readonly #written = new Map<string, { state: string; run: Run }>();

  /** Keeps the run, which must not be changed afterwards. */
  write(id: string, whole: Run): string {
    // The rules need only the last reply, to number the next. So a long run stays as small as a new one.
    const run = { ...whole, transcript: whole.transcript.slice(-1) };
    const state = JSON.stringify(run);
    this.#written.delete(id);
    this.#written.set(id, { state, run });
    for (const oldest of this.#written.keys()) {
      if (this.#written.size <= RUNS_REMEMBERED) break;
      this.#written.delete(oldest);
    }
    return state;
  }

  /** The caller's own copy. Throws unless the text is a run. */
  read(id: string, state: string): Run {
    const written = this.#written.get(id);
    return written?.state === state ? copyOfRun(written.run) : readRun(JSON.parse(state));
  }
}
