/** What a run's page can ask of the server, whether the run is played alone or in a race. */
import type { UnfinishedRun } from '../../../portal/unfinished.ts';
import { type Difficulty, type EndingView, lastReplyNumber, type Run } from '../rules/index.ts';
import type { LoadedRun, RunKey, RunView } from './run.ts';

/** A page sends one command at a time, so a repeat is never far behind its original. */
const RECEIPTS_KEPT = 32;

export const STATUSES = ['running', 'paused', 'over'] as const;
export type Status = (typeof STATUSES)[number];

export function statusOf(isOver: boolean, paused: boolean): Status {
  if (isOver) return 'over';
  return paused ? 'paused' : 'running';
}

/** What is left of a finished hunt whose record has been dropped or damaged. */
export interface PastResult extends Pick<EndingView, 'lines' | 'multipliers'> {
  houseId: string;
  difficulty: Difficulty;
  daily: string | undefined;
  summary: string;
  score: number;
  finishedAt: number;
}

/** What any request to a run may say about the page that sends it. */
export interface Sender {
  /** The number of the last reply that the page has. */
  after?: number;
  /** An id that the page makes up each time it becomes visible. A page that gives one also polls. */
  watcher?: string;
  /** A post that repeats one acts only once. */
  nonce?: string;
}

/** A run, or else the score of one that is gone, or else a damaged one to dismiss. */
export type OpenedRun = { view: RunView } | { result: PastResult } | { damaged: UnfinishedRun };

/** Each answer is a view, which holds no secrets, and whose transcript has the replies that the sender lacks. */
export interface RunRequests {
  /** For a run's address, which outlives the run. */
  open(key: RunKey): OpenedRun;
  /** The run at present, with its whole transcript. */
  look(key: RunKey): RunView;
  /** Nothing, if a page that shows this much is up to date. Every open page asks each second. */
  changesSince(key: RunKey, shown: Status, sender: Sender): RunView | undefined;
  /** Plays one typed line. Without `after`, the view's transcript starts at the line's own replies. */
  command(key: RunKey, text: string, sender: Sender): RunView | Promise<RunView>;
  /** The same as typing "save" and the name. */
  save(key: RunKey, name: string, sender: Sender): RunView | Promise<RunView>;
  setPaused(key: RunKey, paused: boolean, sender: Sender): RunView;
  pageShown(key: RunKey, watcher: string, after?: number): RunView;
  pageHidden(key: RunKey, watcher: string, after?: number): RunView;
}

/** Whether a page that shows this status, and the replies up to `after`, lacks nothing. */
export function isUpToDate(run: Run, shown: Status, after: number): boolean {
  const hasReplies = !run.paused && lastReplyNumber(run) > after;
  return shown === statusOf(run.ended !== undefined, run.paused) && !hasReplies;
}

/** Finds the receipt of a command that is being sent again, or gives a new command one. */
export function takeReceipt(
  loaded: LoadedRun,
  nonce: string | undefined,
): { isRepeat: boolean; lastReplyBefore: number } {
  // A run that is over keeps no receipts, so it answers with all of its replies.
  if (loaded.run.ended) return { isRepeat: true, lastReplyBefore: 0 };
  const receipt = loaded.receipts.find((receipt) => receipt[0] === nonce);
  if (receipt) return { isRepeat: true, lastReplyBefore: receipt[1] };
  const lastReplyBefore = lastReplyNumber(loaded.run);
  if (nonce)
    loaded.receipts = [...loaded.receipts.slice(1 - RECEIPTS_KEPT), [nonce, lastReplyBefore]];
  return { isRepeat: false, lastReplyBefore };
}
