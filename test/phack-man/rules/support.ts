import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { trace } from '../../../server/games/phack-man/rules/maze/generate.ts';
import { tilesUnder } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { blankFloor } from '../../../server/games/phack-man/rules/systems/floor-setup.ts';
import { setGround } from '../../../server/games/phack-man/rules/systems/ground.ts';

/** The lattice's rails, across and down. Its only walls are the 4×4 blocks between them. */
export const RAILS = [2, 8, 14, 20, 26, 32, 38, 44, 50, 56, 62];
/** A crossroads, where he begins. */
export const MIDDLE = { x: 32, y: 32 };
export const CRUCIBLE_AT = { x: 2, y: 2 };
export const GATE_AT = { x: 56, y: 2 };

function lattice() {
  const blocks = RAILS.length - 1;
  const pieces = Array.from({ length: blocks * blocks }, (_, block) =>
    [0, 1, 2, 3].map((square) => ({
      x: 2 * (block % blocks) + (square % 2),
      y: 2 * Math.floor(block / blocks) + Math.floor(square / 2),
    })),
  );
  return trace({ columns: 2 * blocks, rows: 2 * blocks }, pieces);
}

export class Run {
  /** Everything that has happened, which the state itself soon forgets. */
  #log = new Map();

  /** A generated floor, at the top of its countdown. */
  constructor({ seed = 1, floor = 1, crew = 1 } = {}) {
    this.state = phackMan.start({ floor, crew }, seed);
  }

  get janitor() {
    return this.state.crew[0];
  }

  get floor() {
    return this.state.floor;
  }

  get ledger() {
    return this.state.ledgers.at(-1);
  }

  get result() {
    return phackMan.result(this.state);
  }

  place(x, y, facing = 'right') {
    Object.assign(this.janitor, { x, y, facing });
    return this;
  }

  /** Each tick has one input: idle, but for the fields given. */
  ticks(count, input = {}) {
    for (let tick = 0; tick < count; tick++) {
      this.#remember();
      phackMan.step(this.state, [{ seat: 0, input: { ...IDLE, ...input } }]);
    }
    return this;
  }

  seconds(seconds, input = {}) {
    return this.ticks(ticksIn(seconds), input);
  }

  /** Throws if it has not come true within two minutes. */
  until(isDone, input = {}) {
    for (let ticks = 0; !isDone(this.state); ticks++) {
      if (ticks > ticksIn(120)) throw new Error(`Never came true: ${isDone}`);
      this.ticks(1, input);
    }
    return this;
  }

  order(order) {
    return this.ticks(1, { order });
  }

  /** The four tiles under a spot. */
  groundAt(x, y) {
    const { terrain } = this.floor;
    return tilesUnder(terrain, { x, y }).map((tile) => terrain.tiles[tile]);
  }

  /** Covers a straight rail, given its top or left end first. */
  lay(ground, from, to = from) {
    for (let y = from.y; y <= to.y; y++) {
      for (let x = from.x; x <= to.x; x++) {
        for (const tile of tilesUnder(this.floor.terrain, { x, y }))
          setGround(this.state, tile, ground);
      }
    }
    return this;
  }

  events(kind) {
    this.#remember();
    return [...this.#log.values()].filter((event) => event.kind === kind);
  }

  #remember() {
    for (const event of this.state.events) this.#log.set(event.id, event);
  }
}

/** Already playing, on a lattice with no aliens, nests or nodes. He faces right from the middle. */
export function emptyFloor({ seed = 1, floor = 1, crew = 1 } = {}) {
  const run = new Run({ seed, floor, crew });
  Object.assign(run.state, {
    phase: 'playing',
    countdownTicks: 0,
    industry: 20,
    floor: blankFloor(floor, 0, lattice(), { crucible: CRUCIBLE_AT, gate: GATE_AT }),
  });
  return run.place(MIDDLE.x, MIDDLE.y);
}
