import {
  DIRECTIONS,
  isSpotIndex,
  OPPOSITE,
  offsetsIn,
  TILE,
} from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { CONTACT_TILES, JANITOR } from '../../../../server/games/phack-man/rules/tables/tuning.ts';

const MARGIN_SECONDS = 0.25;
/** How far ahead it expects an alien to come. */
const FORESIGHT_TILES = { hunter: 12, wanderer: 5 };
/** Below the walking speed on clean ground, since some of the way is always slime. */
const PACE = JANITOR.tilesPerSecond.normal * 0.9;

/** The explored spots that he can reach before any of the threats, as indexes into the chart. */
export class Ways {
  /** Nearest first. */
  reached: number[];

  constructor({ chart, me }, threats) {
    this.chart = chart;
    this.offsets = offsetsIn(chart);
    const unsafeAfter = this.#dangerFrom(threats);
    const start = this.indexOf(me);
    this.steps = new Uint8Array(chart.tiles.length);
    this.reached = this.#flood(
      start,
      this.steps,
      (index, tiles) => !unsafeAfter[index] || tiles < unsafeAfter[index] - 1,
    );
  }

  indexOf({ x, y }) {
    return Math.round(y) * this.chart.width + Math.round(x);
  }

  pointOf(index) {
    return { x: index % this.chart.width, y: Math.floor(index / this.chart.width) };
  }

  tilesTo(point) {
    return (this.steps[this.indexOf(point)] || Infinity) - 1;
  }

  /** Spots from which the corridor may run on into the unexplored. */
  frontier() {
    const { tiles, width } = this.chart;
    const isDark = (index) => tiles[index] === TILE.unknown;
    return this.reached
      .filter(
        (at) => isDark(at + 1) || isDark(at - 2) || isDark(at + width) || isDark(at - 2 * width),
      )
      .map((index) => this.pointOf(index));
  }

  /** The direction to take at each spot on the way to a goal. */
  turnsTo(goal): Map<number, string> {
    const turns = new Map();
    for (let at = this.indexOf(goal); this.steps[at] > 1; ) {
      const back = this.offsets.findIndex((by) => this.steps[at + by] === this.steps[at] - 1);
      at += this.offsets[back];
      turns.set(at, OPPOSITE[DIRECTIONS[back]]);
    }
    return turns;
  }

  /** For each spot, one more than the tiles that he can walk before a threat could touch it. */
  #dangerFrom(threats) {
    const unsafeAfter = new Uint8Array(this.chart.tiles.length);
    const steps = new Uint8Array(this.chart.tiles.length);
    for (const threat of threats) {
      const start = this.indexOf(threat);
      const behind = threat.hunts ? -1 : start - this.offsets[DIRECTIONS.indexOf(threat.facing)];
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
      for (const by of this.offsets) {
        const next = at + by;
        if (steps[next] || !isSpotIndex(this.chart, next) || !mayEnter(next, steps[at])) continue;
        steps[next] = steps[at] + 1;
        queue.push(next);
      }
    }
    return queue;
  }
}
