import { TICK_MS } from '../../../server/arena/protocol/arena-game.ts';
import { TICKS_PER_FRAME } from '../../../server/arena/protocol/messages.ts';
import { Ticker } from '../../../server/arena/ticker.ts';
import { openArena } from '../../../server/games/lights-out/arena.ts';
import { DEFAULT_CABIN } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';
import { manualClock } from '../../support/clock.ts';

const TURN_MS = TICKS_PER_FRAME * TICK_MS;
/** About half of the usual time limit. */
const MATCH_MS = { min: 80_000, max: 100_000 };
/** For this long after the playback rolls, no match ends. */
export const QUIET_MS = 9000;

/** All that the real arena sends the portal in a match of four bots, as if they were people. */
function recordMatch() {
  const clock = manualClock();
  const sent = [];
  let turn = 0;
  const settings = {
    cabin: DEFAULT_CABIN,
    mode: 'free-for-all',
    lives: MATCH.lives.max,
    minutes: MATCH.minutes.usual,
    counselor: true,
    powerUps: true,
  };
  const note = (method, ...args) => sent.push({ turn, method, args: structuredClone(args) });
  openArena(
    {
      settings,
      humanSeats: [],
      bots: [0, 1, 2, 3].map((seat) => ({ seat, skill: 'sleepy' })),
      orders: { departures: [], isHeld: false, isCutShort: false },
      // Only a resumed match begins with nobody connected.
      resumed: { checkpoint: undefined },
    },
    {
      clock,
      ticker: new Ticker(clock),
      sendStatus: (status) => note('sendStatus', { ...status, isLeftToBots: false }),
      sendCheckpoint: (...args) => note('sendCheckpoint', ...args),
      sendResult: (result) => note('sendResult', { ...result, verdict: 'played' }),
      fail(error) {
        throw error;
      },
    },
  );
  for (; sent.at(-1).method !== 'sendResult'; turn++) clock.advance(TURN_MS);
  return sent;
}

function typicalMatch() {
  for (;;) {
    const sent = recordMatch();
    const ms = sent.at(-1).turn * TURN_MS;
    if (ms >= MATCH_MS.min && ms <= MATCH_MS.max) return sent;
  }
}

/** A stand-in for the arena module of Lights Out. It runs no rules, and repeats recorded messages. */
export class Playback {
  #sent = typicalMatch();
  #opened = 0;
  #turns = 0;
  #isRolling = false;
  matchesEnded = 0;

  get secondsPlayed(): number {
    return (this.#turns * TURN_MS) / 1000;
  }

  get matchSeconds(): number {
    return (this.#sent.at(-1).turn * TURN_MS) / 1000;
  }

  /** Matches that open before this wait for it, each part of the way through, so that endings are spread out. */
  roll(): void {
    this.#isRolling = true;
  }

  openArena = (_setup, context) => {
    const sent = this.#sent;
    const { turn: turns, args } = sent.at(-1);
    const sockets = [];
    // Steps of the golden ratio fill a range evenly, however many are taken.
    const share = this.#isRolling ? 0 : (this.#opened++ * 0.618034) % 1;
    let turn = Math.floor(share * (turns - QUIET_MS / TURN_MS));
    let next = sent.findIndex((message) => message.turn >= turn);

    const report = () => {
      const latest = (method) => sent.slice(0, next).findLast((one) => one.method === method);
      const [checkpoint] = latest('sendCheckpoint')?.args ?? [];
      if (checkpoint) {
        const tape = args[0].tape.subarray(0, checkpoint.tapeStart + checkpoint.tape.length);
        context.sendCheckpoint({ ...checkpoint, tape, tapeStart: 0 }, 'routine');
      }
      if (next > 0) context.sendStatus(...latest('sendStatus').args);
    };
    const close = () => {
      context.ticker.remove(ticking);
      for (const socket of sockets) socket.close();
    };
    const ticking = {
      fail: context.fail,
      takeTurn: () => {
        if (!this.#isRolling) return;
        this.#turns += 1;
        for (; sent[next]?.turn <= turn; next++) context[sent[next].method](...sent[next].args);
        if (turn++ < turns) return;
        this.matchesEnded += 1;
        close();
      },
    };
    context.ticker.add(ticking);
    report();
    // Both ends of every socket are in this process, which may open only so many. One shows the ending.
    const connect = (viewer, socket) => (viewer === 0 ? sockets.push(socket) : socket.close());
    return { commands: {}, connect, report, close };
  };
}
