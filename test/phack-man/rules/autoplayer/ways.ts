import {
  DIRECTIONS,
  isSpotIndex,
  OPPOSITE,
  offsetsIn,
  TILE,
} from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { CONTACT_TILES, JANITOR } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { isEndangered } from './traps.ts';

const MARGIN_SECONDS = 0.25;
/** How far ahead it expects an alien to come. */
const FORESIGHT_TILES = { hunter: 12, wanderer: 5 };
/** Below the walking speed on clean ground, since some of the way is always slime. */
const PACE = JANITOR.tilesPerSecond.normal * 0.9;

/** The explored spots that he can reach before any of the threats, as indexes into the chart. */
export class Ways {
  #chart;
  #offsets;
  /** One more than each spot's distance, so that 0 can mean out of reach. */
  #steps;
  /** Nearest first. */
  #reached;

  /** He goes round any `traps`. */
  constructor({ chart, me }, threats, traps = []) {
    this.#chart = chart;
    this.#offsets = offsetsIn(chart);
    this.#steps = new Uint8Array(chart.tiles.length);
    const unsafeAfter = threats.length > 0 ? this.#dangerFrom(threats) : undefined;
    const isSafe = (index, tiles) =>
      (!unsafeAfter[index] || tiles < unsafeAfter[index] - 1) &&
      (traps.length === 0 || !isEndangered(traps, this.pointOf(index)));
    this.#reached = this.#flood(this.indexOf(me), this.#steps, unsafeAfter && isSafe);
  }

  indexOf({ x, y }) {
    return Math.round(y) * this.#chart.width + Math.round(x);
  }

  pointOf(index) {
    return { x: index % this.#chart.width, y: Math.floor(index / this.#chart.width) };
  }

  tilesTo(point) {
    return (this.#steps[this.indexOf(point)] || Infinity) - 1;
  }

  furthest() {
    return this.pointOf(this.#reached.at(-1));
  }

  nearest(fits) {
    const found = this.#reached.find((index) => fits(this.pointOf(index)));
    return found && this.pointOf(found);
  }

  within(tiles) {
    return this.#reached
      .filter((index) => this.#steps[index] <= tiles + 1)
      .map((index) => this.pointOf(index));
  }

  /** Spots from which the corridor may run on into the unexplored. */
  frontier() {
    const { tiles, width } = this.#chart;
    const isDark = (index) => tiles[index] === TILE.unknown;
    return this.#reached
      .filter(
        (at) => isDark(at + 1) || isDark(at - 2) || isDark(at + width) || isDark(at - 2 * width),
      )
      .map((index) => this.pointOf(index));
  }

  /** The direction to take at each spot on the way to a goal, the last spot first. */
  turnsTo(goal): Map<number, string> {
    const turns = new Map();
    for (let at = this.indexOf(goal); this.#steps[at] > 1; ) {
      const back = this.#offsets.findIndex((by) => this.#steps[at + by] === this.#steps[at] - 1);
      at += this.#offsets[back];
      turns.set(at, OPPOSITE[DIRECTIONS[back]]);
    }
    return turns;
  }

  /** For each spot, one more than the tiles that he can walk before a threat could touch it. */
  #dangerFrom(threats) {
    const unsafeAfter = new Uint8Array(this.#chart.tiles.length);
    const steps = new Uint8Array(this.#chart.tiles.length);
    for (const threat of threats) {
      const start = this.indexOf(threat);
      const behind = threat.hunts ? -1 : start - this.#offsets[DIRECTIONS.indexOf(threat.facing)];
      const reach = FORESIGHT_TILES[threat.hunts ? 'hunter' : 'wanderer'];
      const mayEnter = (index, tiles) => index !== behind && tiles <= reach;
      for (const index of this.#flood(start, steps, mayEnter)) {
        const seconds = (steps[index] - 1 - CONTACT_TILES) / threat.speed - MARGIN_SECONDS;
        const tiles = 1 + Math.max(Math.ceil(seconds * PACE) + 1, 0);
        unsafeAfter[index] = Math.min(unsafeAfter[index] || tiles, tiles);
        steps[index] = 0;
      }
    }
    return unsafeAfter;
  }

  /** Writes one more than each spot's distance into `steps`. */
  #flood(start, steps, mayEnter) {
    const queue = [start];
    steps[start] = 1;
    for (const at of queue) {
      for (const by of this.#offsets) {
        const next = at + by;
        if (steps[next] || !isSpotIndex(this.#chart, next)) continue;
        if (mayEnter && !mayEnter(next, steps[at])) continue;
        steps[next] = steps[at] + 1;
        queue.push(next);
      }
    }
    return queue;
  }
}
