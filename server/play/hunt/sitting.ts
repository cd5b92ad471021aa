import {
  type Content,
  type Host,
  pauseRun,
  perform,
  type Run,
  resumeRun,
} from '../../games/hunt/index.ts';

/** A page sends one command at a time, so a repeat is never far behind its original. */
const RECEIPTS_KEPT = 32;

/** A command's nonce, and the number of the last reply before it. */
export type Receipt = [nonce: string, lastReply: number];

/** A run, with what the portal remembers about the pages that play it. */
export interface Sitting {
  run: Run;
  receipts: Receipt[];
  /** Names the showing of a page that the player last looked at. */
  watcher: string | null;
  /** Paused only because its page is out of sight. */
  unwatched: boolean;
}

export function lastReplyOf(run: Run): number {
  return run.transcript.at(-1)?.number ?? 0;
}

/** Acts once per nonce. Returns the number of the last reply before the command's own. */
export function obey(
  content: Content,
  sitting: Sitting,
  host: Host,
  text: string,
  nonce?: string,
): number {
  const receipt = sitting.receipts.find(([kept]) => kept === nonce);
  if (receipt) return receipt[1];

  const lastReply = lastReplyOf(sitting.run);
  if (nonce) sitting.receipts = [...sitting.receipts.slice(1 - RECEIPTS_KEPT), [nonce, lastReply]];
  sitting.unwatched = false;
  perform(content, sitting.run, text, host);
  return lastReply;
}

export function setPaused(sitting: Sitting, paused: boolean): void {
  sitting.unwatched = false;
  if (paused) pauseRun(sitting.run);
  else resumeRun(sitting.run);
}

/** A pause that the player asked for outlasts their coming back. */
export function pageShown(sitting: Sitting, watcher: string): void {
  sitting.watcher = watcher;
  if (sitting.unwatched) setPaused(sitting, false);
}

/** On a reload the old page's farewell may arrive after the new page's greeting, and is ignored. */
export function pageHidden(sitting: Sitting, watcher: string): void {
  if (sitting.watcher !== null && sitting.watcher !== watcher) return;
  sitting.watcher = null;
  if (sitting.run.paused) return;
  pauseRun(sitting.run);
  sitting.unwatched = true;
}
