import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import { CABINS } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { lightsOut } from '../../../server/games/lights-out/rules/game.ts';
import { surroundingsOf } from '../../../server/games/lights-out/rules/surroundings.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';

export const [P1, P2, P3, P4] = [0, 1, 2, 3];
export const [EAST, SOUTH, WEST, NORTH] = [0, Math.PI / 2, Math.PI, 1.5 * Math.PI];
export const PINECONE = surroundingsOf(CABINS.pinecone);
export const STILL = {
  moveX: 0,
  moveY: 0,
  sprint: false,
  aim: EAST,
  throw: false,
  toggleLight: false,
};

const PLAIN_DUEL = {
  cabin: 'pinecone',
  mode: 'free-for-all',
  seats: [P1, P2],
  lives: 3,
  minutes: 3,
  counselor: false,
  powerUps: false,
};
export const EVERYTHING = { seats: [P1, P2, P3, P4], lives: 5, counselor: true, powerUps: true };

/** One viewer's end of a socket: each call sends a frame and returns it, raw and decoded. */
export function connect(state, viewer) {
  const write = lightsOutWire.viewWriter();
  const read = lightsOutWire.viewReader();
  const out = new ByteWriter(2048);
  return () => {
    write(lightsOut.viewFor(state, viewer), out.reset());
    const bytes = out.bytes.slice();
    return { bytes, view: read(new ByteReader(bytes)) };
  };
}

export class Match {
  /** Everything that has happened, which the state itself soon forgets. */
  log = [];

  /** Begins at the top of the countdown, with no Counselor or power-ups unless they are asked for. */
  constructor({ seed = 1, ...setup } = {}) {
    this.state = lightsOut.start({ ...PLAIN_DUEL, ...setup }, seed);
    this.log.push(...this.state.events);
  }

  get result() {
    return lightsOut.result(this.state);
  }

  player(seat) {
    return this.state.players.find((player) => player.seat === seat);
  }

  place(seat, x, y, aim = EAST) {
    Object.assign(this.player(seat), { x, y, aim });
    return this;
  }

  arm(seat) {
    this.player(seat).hasPillow = true;
    return this;
  }

  /** One tick, given `[seat, input]` pairs. An input keeps the player's aim unless it has its own. */
  tick(...moves) {
    const before = this.log.at(-1).id;
    const inputs = moves.map(([seat, input]) => ({
      seat,
      input: { ...STILL, aim: this.player(seat)?.aim ?? EAST, ...input },
    }));
    lightsOut.step(this.state, inputs);
    this.log.push(...this.state.events.filter(({ id }) => id > before));
    return this;
  }

  ticks(count, ...moves) {
    for (let done = 0; done < count; done++) this.tick(...moves);
    return this;
  }

  wait(seconds) {
    return this.ticks(ticksIn(seconds));
  }

  hold(seat, input, seconds) {
    return this.ticks(ticksIn(seconds), [seat, input]);
  }

  toggleLight(seat) {
    return this.tick([seat, { toggleLight: true }]);
  }

  throw(seat) {
    return this.tick([seat, { throw: true }]);
  }

  /** Ticks until a condition holds, and returns how many that took. */
  ticksUntil(condition, ...moves) {
    for (let count = 0; count <= ticksIn(400); count++) {
      if (condition()) return count;
      this.tick(...moves);
    }
    throw new Error('It never happened');
  }

  /** Stages a throw on open floor, and stops on the tick that it hits. */
  hit(thrower, victim) {
    this.ticksUntil(() => this.state.tick >= this.player(victim).invincibleUntil);
    this.wait(0.5).place(thrower, 400, 280).place(victim, 480, 280).arm(thrower);
    const { heartsLost } = this.player(victim).tally;
    this.throw(thrower).ticksUntil(() => this.player(victim).tally.heartsLost > heartsLost);
    return this;
  }

  /** Puts a power-up under a player's feet, and stops on the tick that they take it. */
  give(seat, kind) {
    const { x, y } = this.player(seat);
    this.state.powerUps.push({ kind, x, y });
    return this.tick();
  }

  /** Skips to the end of the clock. */
  ringBell() {
    this.state.timeoutAt = this.state.tick + 1;
    return this.tick();
  }

  /** The ticks on which a kind of thing happened. */
  timesOf(kind) {
    return this.log.filter((event) => event.kind === kind).map(({ at }) => at);
  }

  /** What a socket that connected now would be told. */
  seenBy(viewer) {
    return connect(this.state, viewer)().view;
  }

  seatsSeenBy(viewer) {
    return this.seenBy(viewer).others.map(({ seat }) => seat);
  }

  heardBy(viewer, kind) {
    return this.seenBy(viewer).events.filter((event) => event.kind === kind);
  }
}

/** A match on the tick that its countdown ends. */
export function playing(setup = {}) {
  return new Match(setup).wait(3);
}

export function gapsBetween(times) {
  return times.slice(1).map((time, index) => time - times[index]);
}
