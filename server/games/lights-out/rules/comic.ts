import { distance, type Point } from '../../kit/geometry.ts';
import { pick } from '../../kit/random.ts';
import { CABINS } from './cabins/index.ts';
import {
  announce,
  type Comic,
  isInvincible,
  isStanding,
  type Player,
  playerIn,
  type State,
} from './state.ts';
import { COMIC } from './tuning.ts';
import type { ComicView } from './view.ts';

/** Lays out a new comic, well away from the last, so that each one starts a race. */
export function layComic(state: State): void {
  const last = state.comic;
  const spots = CABINS[state.cabin].powerUpSpawns;
  const away = spots.filter((spot) => !last || distance(spot, last) >= COMIC.awayPx);
  const { x, y } = pick(state.random, away.length > 0 ? away : spots);
  state.comic = {
    x,
    y,
    holder: undefined,
    pagesLeft: COMIC.pagesEach,
    readTicks: 0,
    unreadTicks: 0,
  };
  if (last) announce(state, { kind: 'comic' });
}

/** One tick of the comic: it is taken, read, dropped or lost. */
export function passComic(state: State): void {
  const { comic } = state;
  if (!comic) return;
  const holder = comic.holder === undefined ? undefined : playerIn(state, comic.holder);
  if (holder && mayHold(state, holder)) {
    read(state, comic, holder);
    return;
  }
  // It falls where it was before the hit, and the nearest takes it, whatever their seat.
  const [taker] = state.players
    .filter((player) => mayHold(state, player) && distance(player, comic) <= COMIC.pickupPx)
    .sort((a, b) => distance(a, comic) - distance(b, comic));
  comic.holder = taker?.seat;
  comic.readTicks = 0;
  comic.unreadTicks = 0;
}

/** Everyone knows who has it, but only the floor gives its place away. */
export function comicIn({ comic, players }: State): ComicView | undefined {
  if (!comic) return undefined;
  const { holder, pagesLeft } = comic;
  const place: Point = { x: Math.round(comic.x), y: Math.round(comic.y) };
  const pages = [0, 0, 0, 0];
  for (const { seat, tally } of players) pages[seat] = tally.pages;
  return { holder, place: holder === undefined ? place : undefined, pagesLeft, pages };
}

/** Whoever has just been hit drops it, and cannot snatch it straight back. */
function mayHold(state: State, player: Player): boolean {
  return isStanding(player) && !isInvincible(state, player);
}

function read(state: State, comic: Comic, reader: Player): void {
  comic.x = reader.x;
  comic.y = reader.y;
  if (reader.light === 'off') comic.unreadTicks += 1;
  else comic.readTicks += 1;

  if (comic.readTicks === COMIC.pageTicks) {
    comic.readTicks = 0;
    comic.unreadTicks = 0;
    comic.pagesLeft -= 1;
    reader.tally.pages += 1;
    announce(state, { kind: 'page' });
  }
  // Without the second, a leader could hide with it until the bell.
  if (comic.pagesLeft === 0 || comic.unreadTicks === COMIC.patienceTicks) layComic(state);
}
