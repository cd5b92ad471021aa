import { EventEmitter } from 'node:events';
import { Arena } from '../../../server/arena/arena.ts';
import { RIVAL_PATIENCE } from '../../../server/arena/protocol/silence.ts';
import { Ticker } from '../../../server/arena/ticker.ts';
import { between, seedRandom } from '../../../server/games/kit/random.ts';
import { lightsOut } from '../../../server/games/lights-out/rules/game.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { ArenaSocket } from '../../../static/arena/arena-socket.ts';
import { LiveMatch } from '../../../static/lights-out/local-player.ts';
import { Actions } from '../../../static/portal/input/actions.ts';
import { manualClock } from '../../support/clock.ts';
import { Match } from '../rules/support.ts';

/** Keys to press, and the controls that read them. */
export function testControls(target = () => undefined) {
  const actions = new Actions();
  return { actions, controls: { sample: () => actions.sample(), target } };
}

/** Two islands and the real runner on one manual clock, by default just after the countdown. */
export function laggyMatch({
  hz = 60,
  roundTripMs = 150,
  jitterMs = 40,
  seed = 1,
  startSeconds = 3.5,
} = {}) {
  const clock = manualClock();
  const random = seedRandom(seed);
  const state = new Match({ seed }).state;
  const events = {
    finished() {},
    failed(error) {
      throw error;
    },
  };
  const ticker = new Ticker(clock);
  const arena = new Arena({
    game: lightsOut,
    wire: lightsOutWire,
    state,
    patience: RIVAL_PATIENCE,
    ticker,
    clock,
    events,
  });

  /** One direction of a connection: late by a varying amount, but always in order. */
  function pipe(deliver) {
    const inFlight = [];
    return (bytes) => {
      inFlight.push(Uint8Array.from(bytes));
      clock.after(roundTripMs / 2 + between(random, 0, jitterMs), () => deliver(inFlight.shift()));
    };
  }

  function join(seat) {
    const player = {
      ...testControls(() => player.target),
      target: undefined,
      views: [],
      messages: 0,
    };
    const match = new LiveMatch(player.controls, (batch) => {
      player.messages += 1;
      link.send(batch);
    });
    const near = { send: pipe((bytes) => far.emit('message', bytes, true)) };
    const far = Object.assign(new EventEmitter(), {
      bufferedAmount: 0,
      send: pipe((bytes) => near.onmessage({ data: bytes.buffer })),
      ping() {},
    });
    const link = new ArenaSocket(() => near, lightsOutWire, clock, {
      onGreeting() {},
      onFrame: (frame) => match.receive(frame, clock.monotonic()),
    });
    arena.connect(seat, far);
    return Object.assign(player, { match });
  }

  const players = [join(0), join(1)];

  /** Each player's `views` are then the ones drawn during this time. */
  function run(seconds) {
    for (const player of players) Object.assign(player, { views: [], messages: 0 });
    for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
      clock.advance(1000 / hz);
      for (const { views, match } of players)
        views.push(match.advance(clock.monotonic(), 1000 / hz));
    }
  }

  run(0.5);
  run(startSeconds - 0.5);
  return { state, players, run };
}
