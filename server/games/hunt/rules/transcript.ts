import { shown } from './escapes.ts';
import type { Reply, ReplyOutcome } from './hunt-view.ts';
import { HEADING, segmentsOf, withClues, withPieces } from './prose.ts';
import type { Game, Run } from './run.ts';
import { clueTo } from './world/placing.ts';

/** More than the longest chain of commands can produce, so that a page misses none of it. */
export const MAX_REPLIES = 60;

/** A reply as the rules write it, in the markup of prose.ts. */
export interface Draft {
  outcome: ReplyOutcome;
  text: string;
  sound?: string;
  photo?: string;
}

export function record(game: Game, draft: Draft, echo?: string): void {
  const { run } = game;
  const lines = filledIn(game, draft.text).split('\n').filter(Boolean);
  const heading = lines.find((line) => line.startsWith(HEADING));
  const reply: Reply = {
    number: lastReplyNumber(run) + 1,
    outcome: draft.outcome,
    paragraphs: lines.filter((line) => line !== heading).map(segmentsOf),
  };
  if (echo !== undefined) reply.echo = echo;
  if (heading !== undefined) reply.heading = shown(heading.slice(HEADING.length));
  if (heading !== undefined && heading !== lines[0]) reply.headingAt = lines.indexOf(heading);
  if (draft.sound !== undefined) reply.sound = draft.sound;
  if (draft.photo !== undefined) reply.photo = draft.photo;
  run.transcript = [...run.transcript, reply].slice(-MAX_REPLIES);
}

/** With the pieces and clues that the seed chose. */
export function filledIn(game: Game, markup: string): string {
  const text = withPieces(markup, (lock) => game.run.secrets[lock]?.pieces ?? []);
  return withClues(text, (item) => clueTo(game, item));
}

export function lastReplyNumber({ transcript }: Run): number {
  return transcript.at(-1)?.number ?? 0;
}

/** Keeps a command above whatever happened after reply number `since`, while it was carried out. */
export function recordAnswer(game: Game, draft: Draft, since: number, echo?: string): void {
  const { run } = game;
  const meanwhile = run.transcript.filter(({ number }) => number > since);
  if (echo === undefined || meanwhile.length === 0) {
    record(game, draft, echo);
    return;
  }
  run.transcript = [
    ...run.transcript.slice(0, -meanwhile.length),
    { number: since + 1, outcome: draft.outcome, echo, paragraphs: [] },
    ...meanwhile.map((reply) => ({ ...reply, number: reply.number + 1 })),
  ];
  record(game, draft);
}

/** Tells of something that the world did by itself. */
export function announce(game: Game, text: string, sound?: string): void {
  record(game, { outcome: 'event', text, sound });
}
