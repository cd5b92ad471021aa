/**
 * What the player's costume does. Every house has this feature, and the run says whether it acts.
 * Doors, coded locks, eating and the chase also ask `actsAs` for themselves.
 */

import {
  BROOM_DRAG_SECONDS,
  COSTUMES,
  type CostumeId,
  DRIFT_SECONDS,
  PLUNDER_POINTS,
  SNAG_SECONDS,
  THIRST_SHARE,
} from '../costumes.ts';
import type { Feature } from '../feature.ts';
import type { Item } from '../house/content.ts';
import { type NumberName, numberOf } from '../house/tuning.ts';
import { allOf } from '../prose.ts';
import type { Game, Run } from '../run.ts';
import { announce } from '../transcript.ts';
import { carriedTreasure, hasFood, itemsAt } from '../world/items.ts';
import { containersHere } from '../world/sight.ts';

const PACES: readonly NumberName[] = ['walkSeconds', 'runSeconds', 'sneakSeconds'];

/** What happens at every step is mentioned the first time, and then once in this many. */
const REMINDER_EVERY = 8;

type Powers = Pick<
  Feature,
  'start' | 'adjust' | 'barrier' | 'stepToll' | 'arrive' | 'runningLines'
>;

const POWERS: Partial<Record<CostumeId, Powers>> = {
  witch: {
    adjust(game, name, seconds) {
      if (!PACES.includes(name)) return undefined;
      return sparesOf(game).length === 0 ? 0 : seconds + BROOM_DRAG_SECONDS;
    },
    barrier(game) {
      const { chase } = game.run.living;
      const meetsObstacle = chase && chase.way !== 'clear' && chase.obstacles.length > 0;
      if (!meetsObstacle || sparesOf(game).length > 0) return undefined;
      chase.obstacles.shift();
      chase.way = 'clear';
      announce(game, 'Something lunges into your way. You pull up on the broom, and sail over it.');
      return undefined;
    },
    arrive(game) {
      const spares = sparesOf(game);
      if (spares.length === 0)
        return nowAndThen(game.run, 'flying', 'Your broom has you there before your hat.');
      const names = spares.map(({ name }) => `the [${name}|drop ${name}]`);
      const advice = `It would fly again if you dropped ${allOf(names)}.`;
      return nowAndThen(game.run, 'dragging', `You drag your overloaded broom along. ${advice}`);
    },
  },

  'black-cat': {
    adjust: (game, name, seconds) =>
      name === 'blindSearchSeconds'
        ? seconds + Math.ceil((seconds + numberOf(game, 'searchSeconds')) / 2)
        : undefined,
    arrive(game, _, isPassingThrough) {
      if (isPassingThrough) return undefined;
      const isHiding = containersHere(game).some(
        ({ id }) => !game.run.opened.includes(id) && itemsAt(game, `container:${id}`).length > 0,
      );
      return isHiding ? 'Your whiskers twitch. Something is hidden here.' : undefined;
    },
  },

  'sheet-ghost': {
    adjust: (_, name, seconds) =>
      PACES.includes(name) ? Math.max(seconds, DRIFT_SECONDS) : undefined,
    arrive: ({ run }, gait) =>
      gait === 'run'
        ? nowAndThen(run, 'hurrying', 'You try to run. The sheet goes on drifting.')
        : nowAndThen(run, 'drifting', 'You drift in, at the only speed that a sheet has.'),
  },

  pirate: {
    runningLines: (game) => [{ label: 'Plunder', points: sparesOf(game).length * PLUNDER_POINTS }],
  },

  vampire: {
    // The starting clock stays as it is, so that time bitten back counts as time to spare.
    start({ content, run }) {
      if (run.untimed || !hasFood(content)) return;
      run.allowedMs -= Math.round((run.allowedMs * THIRST_SHARE) / 1000) * 1000;
    },
  },

  mummy: {
    adjust: (_, name) => (name === 'blindSearchSeconds' ? 0 : undefined),
    stepToll({ run }, room) {
      if (!run.visited.includes(room)) return undefined;
      const cost = run.untimed ? '' : `, and lose ${SNAG_SECONDS} seconds`;
      const text = `You trip on the bandage that you left here last time${cost}.`;
      return { text: nowAndThen(run, 'snagging', text) ?? '', seconds: SNAG_SECONDS };
    },
  },
};

function powersOf({ run }: Game): Powers {
  return (run.costumeActs && POWERS[run.costume]) || {};
}

export const costume: Feature = {
  start: (game) => powersOf(game).start?.(game),
  adjust: (game, name, value) => powersOf(game).adjust?.(game, name, value),
  barrier: (game, exit) => powersOf(game).barrier?.(game, exit),
  stepToll: (game, room) => powersOf(game).stepToll?.(game, room),
  arrive: (game, ...how) => powersOf(game).arrive?.(game, ...how),
  runningLines: (game) => powersOf(game).runningLines?.(game) ?? [],
};

/** For a hunt's opening. */
export function introductionOf({ content, run }: Game): string | undefined {
  const { wornAs, traits } = COSTUMES[run.costume];
  if (!traits) return undefined;
  if (!run.costumeActs) return `You are ${wornAs}, which in this house is only for show.`;
  if (run.costume === 'vampire' && !hasFood(content))
    return `You are ${wornAs}. There is nothing here to bite, so for once you are up on time.`;
  return `You are ${wornAs}. ${traits.ability} ${traits.drawback}`;
}

/** The treasure in the bag that the list does not ask for. */
function sparesOf(game: Game): Item[] {
  return carriedTreasure(game).filter(({ id }) => !game.run.list.includes(id));
}

function nowAndThen({ living: { said } }: Run, topic: string, text: string): string | undefined {
  const times = said[topic] ?? 0;
  said[topic] = times + 1;
  return times % REMINDER_EVERY === 0 ? text : undefined;
}
