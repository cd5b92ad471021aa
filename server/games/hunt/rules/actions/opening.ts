import { actsAs, CRACK_SECONDS } from '../costumes.ts';
import { askFeatures, fumbleOf, makeNoise } from '../feature.ts';
import type { Container, Door, Thing } from '../house/content.ts';
import { line } from '../house/lines.ts';
import { isCoded } from '../house/locks.ts';
import { numberOf } from '../house/tuning.ts';
import type { Game, Run } from '../run.ts';
import { describeContents } from '../world/describe.ts';
import { move } from '../world/items.ts';
import {
  isLockedUp,
  isUnsearched,
  keyFor,
  needsCarefulSearch,
  notice,
  promptOf,
} from '../world/locks.ts';
import { here, isLocked } from '../world/rooms.ts';
import { containersInSight, contentsInSight } from '../world/sight.ts';
import { type Command, done, type Response, refused } from './action.ts';

/** The only way that a container's contents come into sight. */
export function reveal(run: Run, { id }: Container): void {
  if (!run.opened.includes(id)) run.opened.push(id);
}

export function showContents(game: Game, container: Container): string {
  reveal(game.run, container);
  const contents = contentsInSight(game, container);
  // After "look in the boots", "take it" means what was inside. One with a lid can be closed.
  if (contents.length > 0 && (!container.lid || container.lock)) {
    game.run.memory.it = contents.map(({ id }) => id);
  }
  return describeContents(game, container);
}

/** Does whatever it takes to get at the contents: unlocks, searches or lifts the lid. */
export function getInto(game: Game, container: Container, offered?: Thing): Response {
  const { run } = game;
  const { id, name, lock, lid, preposition } = container;
  let response = done(lid && !run.opened.includes(id) ? `You open the ${name}.` : '');
  if (lock && isLockedUp(run, container)) {
    notice(run, container);
    if (lock.kind !== 'key') return { outcome: 'question', text: promptOf(game, container) };
    response = turnKey(game, container, { key: lock.key, lockedMessage: lock.prompt }, offered);
  } else if (isUnsearched(game, container)) {
    const effortSeconds = numberOf(game, 'searchSeconds');
    response = { ...done(`You feel about ${preposition} the ${name}.`), effortSeconds };
  }
  if (response.outcome === 'done') reveal(run, container);
  return response;
}

export function open(game: Game, thing: Thing, command: Command): Response {
  if (thing.kind === 'door') return unlock(game, thing, command);
  if (thing.kind !== 'container') {
    return refused(thing.replies.open ?? `You find no way to open the ${thing.name}.`);
  }
  const isFirstLook = !thing.lock && !game.run.opened.includes(thing.id);
  const attempt = getInto(game, thing, command.other);
  if (attempt.outcome !== 'done') return attempt;
  const text = `${attempt.text} ${showContents(game, thing)}`.trim();
  if (!isFirstLook) return { ...attempt, text };
  const isBlind = needsCarefulSearch(game) && contentsInSight(game, thing).length === 0;
  return withToll(game, isBlind ? searchBlindly(game, text) : { ...attempt, text });
}

function searchBlindly(game: Game, text: string): Response {
  const seconds = numberOf(game, 'searchSeconds') + numberOf(game, 'blindSearchSeconds');
  const cost = `${line(game, 'blindSearch', { seconds })} ${makeNoise(game)}`.trim();
  const mischief = actsAs(game.run, 'black-cat')
    ? 'Being a cat, you push everything else off the edge too. '
    : '';
  return {
    ...done(`${text}\n${mischief}${cost}`),
    effortSeconds: seconds,
    isPenalty: true,
    sound: 'clatter',
  };
}

function withToll(game: Game, search: Response): Response {
  const toll = askFeatures(game.content, (feature) => feature.searchToll?.(game));
  if (!toll) return search;
  const text = `${search.text}\n${toll.text}`;
  if (toll.seconds === 0) return { ...search, text };
  const effortSeconds = (search.effortSeconds ?? 0) + toll.seconds;
  return { ...search, text, effortSeconds, isPenalty: true };
}

export function close({ run }: Game, thing: Thing): Response {
  if (thing.kind === 'door') return refused('In this house, you would rather keep a way out.');
  if (thing.kind !== 'container' || !thing.lid)
    return refused(`You can’t close the ${thing.name}.`);
  if (!run.opened.includes(thing.id)) return refused(`The ${thing.name} is already closed.`);
  run.opened = run.opened.filter((id) => id !== thing.id);
  return done(`You close the ${thing.name}.`);
}

export function unlock(game: Game, thing: Thing, command: Command): Response {
  if (thing.kind === 'container') return crack(game, thing, command) ?? open(game, thing, command);
  if (thing.kind !== 'door') return refused(`There is no lock on the ${thing.name}.`);
  if (!isLocked(game.run, thing)) return done(`The ${thing.name} is already open.`);
  return command.other ? turnKey(game, thing, thing, command.other) : unlockDoor(game, thing);
}

export function unlockDoor(game: Game, door: Door): Response {
  if (!actsAs(game.run, 'sheet-ghost')) return turnKey(game, door, door);
  // It stays open, so that every route, and every rat, can treat it like any other.
  game.run.unlocked.push(door.id);
  const text = `You put your arm through the ${door.name}, as ghosts do, and undo it from the other side.`;
  return { ...done(text), sound: 'ghost' };
}

/** A robot's way with a coded lock. It must have met the lock, and so been told the price. */
function crack(game: Game, container: Container, { verb, other }: Command): Response | undefined {
  const { run } = game;
  const isAsked = verb === 'unlock' && !other && run.noticed.includes(container.id);
  const isCrackable = isCoded(container.lock) && isLockedUp(run, container);
  if (!actsAs(run, 'robot') || !isAsked || !isCrackable) return undefined;
  const fumble = fumbleOf(game, { needsHands: true });
  if (fumble) return fumble;
  run.unlocked.push(container.id);
  const text = `You try every answer there is, in order, beeping. After ${CRACK_SECONDS} seconds the ${container.name} gives in.`;
  return {
    ...done(`${text}\n${showContents(game, container)}`),
    effortSeconds: CRACK_SECONDS,
    isPenalty: true,
    sound: 'click',
  };
}

function turnKey(
  game: Game,
  { id, name }: Door | Container,
  lock: Pick<Door, 'key' | 'lockedMessage'>,
  offered?: Thing,
): Response {
  const key = offered ?? keyFor(game, lock.key);
  if (!key) return refused(lock.lockedMessage);
  const fits = key.id === lock.key || (key.kind === 'item' && key.spareKey);
  if (!fits) return refused(`The ${key.name} does not fit the lock.`);
  const fumble = fumbleOf(game, { item: key.id, needsHands: true });
  if (fumble) return fumble;
  game.run.unlocked.push(id);
  move(game.run, key.id, 'gone');
  return { ...done(`The ${key.name} opens the ${name}, and stays in the lock.`), sound: 'door' };
}

export function use(game: Game, thing: Thing, command: Command): Response {
  const target = command.other ?? keyholeFor(game, thing);
  if (target?.kind === 'door' || (target?.kind === 'container' && target.lock)) {
    return unlock(game, target, { ...command, other: thing });
  }
  if (thing.kind === 'container' || thing.kind === 'door') return open(game, thing, command);
  return refused(thing.replies.use ?? `You can think of no use for the ${thing.name} here.`);
}

function keyholeFor(game: Game, thing: Thing): Thing | undefined {
  const { run } = game;
  const fits = (key: string): boolean =>
    key === thing.id || (thing.kind === 'item' && thing.spareKey);
  return (
    here(game).exits.find(({ door }) => door && isLocked(run, door) && fits(door.key))?.door ??
    containersInSight(game).find(
      (box) => box.lock?.kind === 'key' && isLockedUp(run, box) && fits(box.lock.key),
    )
  );
}
