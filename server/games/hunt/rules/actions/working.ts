/** The locks that open for something done, rather than for something said. */

import { fumbleOf } from '../feature.ts';
import type { Container } from '../house/content.ts';
import { timeCost } from '../house/lines.ts';
import type { Lock } from '../house/locks.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game } from '../run.ts';
import { noteTry } from '../world/answers.ts';
import { isCarried, move } from '../world/items.ts';
import { isLockedUp, notice } from '../world/locks.ts';
import { containersInSight } from '../world/sight.ts';
import { type Command, done, type Reaction, type Response, refused } from './action.ts';
import { showContents } from './opening.ts';

const OFFERS = ['give', 'use', 'put', 'open', 'unlock', 'throw', 'ask'];
const GREETINGS = ['talk', 'ask', 'hello'];

type ItemLock = Extract<Lock, { kind: 'gift' | 'tool' }>;

/** Giving somebody what they want, or using a tool on something. */
export const offerItem: Reaction = (game, command) => {
  for (const container of containersInSight(game)) {
    const { lock } = container;
    const isWaiting = lock && 'verbs' in lock && isLockedUp(game.run, container);
    const response = isWaiting && offerTo(game, container, lock, command);
    if (response) return response;
  }
  return undefined;
};

function offerTo(
  game: Game,
  container: Container,
  lock: ItemLock,
  command: Command,
): Response | undefined {
  const { run } = game;
  const { verb, object, other } = command;
  const named = [object, other].filter((thing) => thing !== undefined);
  const isNamed = named.includes(container);
  const [offered, third] = named.filter((thing) => thing !== container);
  const isItsVerb = lock.verbs.includes(verb) || verb === 'give';
  const isOffer = isItsVerb || OFFERS.includes(verb);

  const hasKey = offered
    ? offered.id === lock.key && isOffer && !third
    : isNamed && isItsVerb && isCarried(run, lock.key);
  if (hasKey) {
    const fumble = fumbleOf(game, { item: lock.key, needsHands: lock.kind === 'tool' });
    if (fumble) return fumble;
    move(run, lock.key, 'gone');
    return unlock(game, container, lock.opens);
  }
  if (isNamed && offered && isOffer) return refused(lock.wrong);
  const isGreeted =
    lock.kind === 'gift' && GREETINGS.includes(verb) && (isNamed || named.length === 0);
  if (!isGreeted && !(isNamed && isItsVerb)) return undefined;
  notice(run, container);
  return isGreeted ? done(lock.prompt) : refused(lock.prompt);
}

/** One step of a lock that wants things done in order. Only the latest few count. */
export const takeStep: Reaction = (game, { verb, object }) => {
  const { run } = game;
  for (const container of containersInSight(game)) {
    const { lock, id } = container;
    const secret = run.secrets[id];
    if (lock?.kind !== 'steps' || !secret) continue;
    const step = lock.steps.find(
      ({ fixture, verbs }) => fixture === object?.name && verbs.includes(verb),
    );
    if (!step) continue;
    if (!isLockedUp(run, container)) return done(step.text);
    const fumble = fumbleOf(game, { needsHands: true });
    if (fumble) return fumble;

    const entered = [...secret.entered, step.command].slice(-lock.length);
    noteTry(run, id, { entered });
    if (entered.join('. ') === secret.answers[0]) {
      return unlock(game, container, `${step.text} ${lock.opens}`);
    }
    const wrongTries = secret.wrongTries + 1;
    noteTry(run, id, { wrongTries });
    // It objects only after a whole round, so that the order cannot be found a step at a time.
    const isRoundOver = wrongTries % lock.length === 0;
    if (!isRoundOver) return done(step.text);
    const effortSeconds = numberOf(game, 'wrongAnswerSeconds');
    return {
      ...done(`${step.text} ${lock.wrong} ${timeCost(game, effortSeconds)}`.trim()),
      isPenalty: true,
      effortSeconds,
    };
  }
  return undefined;
};

function unlock(game: Game, container: Container, news: string): Response {
  game.run.unlocked.push(container.id);
  return { ...done(`${news}\n${showContents(game, container)}`), sound: 'click' };
}
