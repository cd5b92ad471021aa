/** Whether a house that a stranger wrote can be won, and where a player would stick if not. */

import { validate } from '../house/compile.ts';
import { type Content, lookUp, type Problem } from '../house/content.ts';
import { DIFFICULTIES, DIFFICULTY_TITLES, numberOf } from '../house/tuning.ts';
import { sentence, the } from '../house/wording.ts';
import { perform } from '../perform.ts';
import { plainTextOf } from '../prose.ts';
import type { Run } from '../run.ts';
import { type RunSetup, startRun } from '../start.ts';
import { viewOf } from '../view.ts';
import { stillToFind } from '../world/items.ts';
import { waysFrom } from '../world/rooms.ts';
import type { Knowledge } from './notebook.ts';
import { play } from './solver.ts';

/** The work budget of one hunt. */
const MAX_COMMANDS = 1500;
/** The same command so many times running gets nowhere. */
const MAX_REPEATS = 30;

export interface Verdict {
  /** A house that the solver cannot win has at least one. */
  problems: Problem[];
  /** The commands with which the solver won. */
  route: string[] | undefined;
}

/** `validate` rules out an unlucky seed, so one hunt on each difficulty is enough. */
export function verdictOn(document: unknown): Verdict {
  const { content, problems } = validate(document);
  if (!content) return { problems, route: undefined };
  const normal = attempt(content, { difficulty: 'normal', seed: 1 });
  if (!normal.route) return normal;
  for (const difficulty of DIFFICULTIES.filter((each) => each !== 'normal')) {
    const verdict = attempt(content, { difficulty, seed: 1 });
    if (!verdict.route) return verdict;
  }
  return normal;
}

/** Plays one hunt, knowing where things are and what the answers are. */
export function attempt(content: Content, setup: RunSetup): Verdict {
  const run = startRun(content, { ...setup, untimed: true });
  const game = { content, run };
  const route: string[] = [];
  // A player who is short of time can run.
  const perRoom = Math.max(numberOf(game, 'walkSeconds') - numberOf(game, 'runSeconds'), 0);
  let spareSeconds = 0;
  const style = { knowledge: knowledgeOf(content, run), maxCommands: MAX_COMMANDS };
  for (const command of play(content, () => viewOf(content, run), style)) {
    const from = run.room;
    perform(content, run, command);
    route.push(command);
    if (run.room !== from)
      spareSeconds += perRoom * (waysFrom(content, from).get(run.room)?.length ?? 0);
    if (route.length >= MAX_REPEATS && route.slice(-MAX_REPEATS).every((each) => each === command))
      break;
  }
  if (!viewOf(content, run).ending?.won)
    return { problems: [whyStuck(content, run)], route: undefined };

  const seconds = Math.ceil(run.elapsedMs / 1000 - spareSeconds);
  if (seconds < numberOf(game, 'clockSeconds')) return { problems: [], route };
  const message = `The clock is too short on ${DIFFICULTY_TITLES[run.difficulty]}: even a player who knows the house needs ${seconds} seconds.`;
  return { problems: [{ path: ['tuning', 'clockSeconds'], message }], route: undefined };
}

function knowledgeOf({ containers }: Content, run: Run): Knowledge {
  return {
    read: () => {},
    hidingPlaceOf: (item) => containers.get(run.hiddenIn[item] ?? ''),
    unreadFor: () => [],
    answerTo: (id) => run.secrets[id]?.answers[0] ?? '',
  };
}

function whyStuck(content: Content, run: Run): Problem {
  const room = lookUp(content.rooms, run.room);
  const [wanted] = stillToFind(run);
  const lacking = wanted ? `, without ${the(lookUp(content.items, wanted))}` : '';
  const reply = run.transcript.findLast(({ echo }) => echo);
  const told =
    reply && reply.outcome !== 'done'
      ? ` Typing “${reply.echo}” gets the reply “${plainTextOf(reply)}”`
      : '';
  const where = `on ${DIFFICULTY_TITLES[run.difficulty]}, a player would get stuck in ${the(room)}${lacking}`;
  return { path: ['rooms', room.id], message: sentence(where) + told };
}
