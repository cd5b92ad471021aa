import type { Thing } from '../house/content.ts';
import type { Choice } from '../hunt-view.ts';
import type { ParsedCommand } from '../parser/reading.ts';
import type { Game } from '../run.ts';
import type { Draft } from '../transcript.ts';

/** All that one step asks for. */
export type Order = ParsedCommand<Thing>;

/** A command that names several things reaches its action once for each. */
export type Command = Omit<Order, 'objects'> & { object?: Thing };

export interface Response extends Draft {
  /** Taken off the clock after the reply. */
  effortSeconds?: number;
  /** The reply names those seconds as the price of a hint or a mistake. */
  isPenalty?: boolean;
  /** The answers, when the reply is a question. */
  choices?: Choice[];
  isAboutSaves?: boolean;
}

export type Action = (game: Game, command: Command) => Response;

/** What an order would do that cannot be taken back. */
export interface Stake {
  /** Says what would be lost, and asks. */
  question: string;
  /** The order in words that leave nothing to guess, if its own might. */
  command?: string;
  /** Even a certain reading is asked about. */
  alwaysAsks?: boolean;
}

/** Declares what an action puts at stake here and now, if anything. */
export type Stakes = (game: Game, order: Order) => Stake | undefined;

/** Answers a command in place of its action, or leaves it alone. */
export type Reaction = (game: Game, command: Command) => Response | undefined;

export function done(text: string): Response {
  return { outcome: 'done', text };
}

export function refused(text: string): Response {
  return { outcome: 'refused', text };
}

export function confirm(text: string, commandIfYes: string): Response {
  const choices = [
    { label: 'Yes', command: commandIfYes },
    { label: 'No', command: 'no' },
  ];
  return { outcome: 'question', text, choices };
}

/** For a verb whose every pattern has an object. */
export function withObject(
  action: (game: Game, object: Thing, command: Command) => Response,
): Action {
  return (game, command) =>
    command.object ? action(game, command.object, command) : refused('Say which thing you mean.');
}
