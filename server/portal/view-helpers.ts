import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAssets } from '../http/assets.ts';
import type { RefusedForm } from '../http/errors.ts';
import { type Calendar, DAY_MS } from '../platform/calendar.ts';
import { type Clock, dayAndMonth, minutesAndSeconds } from '../platform/clock.ts';
import { paths } from '../platform/paths.ts';
import type { AdminTab, Catalogue } from './catalogue.ts';
import { type GameView, gameView, themeSheet, unlistedGameView } from './game-view.ts';
import { CONTROLS_PER_ACTION, usualName } from './key-table.ts';
import type { Board, GameId } from './listing.ts';

const AGES: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const compactNumbers = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumFractionDigits: 1,
});
const ages = new Intl.RelativeTimeFormat('en');

/** What every template finds on `it`. */
export function viewHelpers(clock: Clock, calendar: Calendar, catalogue: Catalogue): object {
  const drawings = new Map<string, string>();
  const assets = readAssets();
  // Made at the first page, by when every game is in the catalogue.
  let games: Record<GameId, GameView> | undefined;
  let themesPath: string | undefined;

  function listedGames(): Record<GameId, GameView> {
    games ??= Object.fromEntries(
      catalogue.listings.map((listing) => [listing.id, gameView(listing, assets.hasAsset)]),
    );
    return games;
  }

  return {
    get games() {
      return listedGames();
    },

    gameOf: (id: GameId): GameView => listedGames()[id] ?? unlistedGameView(id, assets.hasAsset),

    adminTabs: (): AdminTab[] => catalogue.adminTabs,

    get themesPath() {
      themesPath ??= themeSheet(catalogue.listings).path;
      return themesPath;
    },

    zoneTitle: calendar.zoneTitle,

    keys: { perAction: CONTROLS_PER_ACTION, usualName },

    /** What was typed into one field of a refused form. */
    typedIn: (refused: RefusedForm | undefined, field: string): unknown =>
      Object.entries(refused?.typed ?? {}).find(([name]) => name === field)?.[1],

    ...assets,

    /** The markup of a file below static/, for drawings that the page's CSS animates. */
    art(file: string): string {
      const svg = drawings.get(file) ?? readFileSync(join(paths.static, file), 'utf8');
      drawings.set(file, svg);
      return svg;
    },

    format: {
      number: numbers.format,
      compact: compactNumbers.format,
      day: dayAndMonth,
      boardValue: (board: Board, value: number): string =>
        numbers.format(value) + (board.tally === 'percent' ? '%' : ''),
      share: (part: number, whole: number): string =>
        whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–',
      clock: minutesAndSeconds,
      time: (time: number): string => calendar.timeOf(time),
      isoTime: (time: number): string => new Date(time).toISOString(),
      ago(time: number): string {
        const ageMs = clock.now() - time;
        const age = AGES.find(([, unitMs]) => ageMs >= unitMs);
        return age ? ages.format(-Math.floor(ageMs / age[1]), age[0]) : 'just now';
      },
    },
  };
}
