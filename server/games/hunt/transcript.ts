import type { Reply, ReplyOutcome } from './hunt-view.ts';
import { segmentsOf, withClues, withPieces } from './prose.ts';
import type { Game } from './run.ts';
import { clueTo } from './world/whereabouts.ts';

/** More than the longest chain of commands can produce, so that a page misses none of it. */
export const MAX_REPLIES = 60;

/** A reply as the rules write it, in the markup of prose.ts. */
export interface Draft {
  outcome: ReplyOutcome;
  text: string;
  heading?: string;
  sound?: string;
}

export function record(game: Game, draft: Draft, echo?: string): void {
  const { run } = game;
  const text = withPieces(draft.text, (lock) => run.secrets[lock]?.pieces ?? []);
  const reply: Reply = {
    number: (run.transcript.at(-1)?.number ?? 0) + 1,
    outcome: draft.outcome,
    paragraphs: withClues(text, (item) => clueTo(game, item))
      .split('\n')
      .filter(Boolean)
      .map(segmentsOf),
  };
  if (echo !== undefined) reply.echo = echo;
  if (draft.heading !== undefined) reply.heading = draft.heading;
  if (draft.sound !== undefined) reply.sound = draft.sound;
  run.transcript = [...run.transcript, reply].slice(-MAX_REPLIES);
}

/** Tells of something that the world did by itself. */
export function announce(game: Game, text: string, sound?: string): void {
  record(game, { outcome: 'event', text, sound });
}
