import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { SOLO_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { chance, integer, pick } from '../../server/games/kit/random.ts';
import { DIRECTIONS } from '../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../server/games/phack-man/rules/model/input.ts';
import { readState } from '../../server/games/phack-man/rules/stored.ts';
import { phackManWire } from '../../server/games/phack-man/rules/wire/codec.ts';
import { Browser } from './browser.ts';
import { Ledger } from './setbacks.ts';

/** Wanders the first floor, resumes after every pause, and begins again when eaten. */
export class Janitor {
  ledger = new Ledger('a run of Phack Man');
  #arcade;
  #random;
  #browser;
  #steer = 'right';
  #frame = undefined;
  /** The run's own tick, as far as frames have shown it. */
  #seenTicks = 0;
  /** A run's time stands still until an input has been played. */
  #isMoving = false;

  constructor(arcade, random) {
    this.#arcade = arcade;
    this.#random = random;
    this.#browser = new Browser(arcade);
  }

  async play(isDone) {
    while (!isDone()) {
      const seed = integer(this.#random, 1, 9999);
      const path = await this.#browser.post('/phack-man/runs', { seed });
      await this.#playRun(path, isDone);
      const results = await this.#arcade.query('SELECT id FROM results WHERE link = ?', path);
      expect(results, 'a run’s results').toHaveLength(1);
      this.ledger.finished += 1;
    }
  }

  async #playRun(path, isDone) {
    this.#seenTicks = 0;
    const link = this.#enter(path);
    const needsAction = () => this.#frame?.view.phase === 'paused' || link.state === 'over';
    for (;;) {
      // A run that meets no fault may never stop, so this wait has no limit.
      while (!needsAction() && !isDone()) await this.#arcade.sleep(50);
      // A view has no clock. The answer to this comes once the run is stored as it stands.
      await this.#browser.post(`${path}/pause`);
      const { tick, phase } = await this.#stored(path);
      this.ledger.setBack((this.#seenTicks - tick) / TICKS_PER_SECOND);
      this.#seenTicks = tick;
      if (phase === 'over') break;
      if (isDone()) {
        await this.#browser.post(`${path}/give-up`);
        break;
      }
      link.rejoin();
      this.#frame = undefined;
      await this.#browser.post(`${path}/resume`);
    }
    this.#browser.leave(link);
  }

  async #stored(path) {
    const sql = 'SELECT state FROM phack_runs WHERE id = ?';
    const rows = await this.#arcade.query(sql, path.split('/').at(-1));
    expect(rows, 'a stored run').toHaveLength(1);
    return readState(gunzipSync(rows[0].state).toString());
  }

  #enter(path) {
    this.#frame = undefined;
    return this.#browser.enter(path, {
      wire: phackManWire,
      patience: SOLO_PATIENCE,
      hands: () => this.#frame?.view.phase === 'playing' && this.#nextInput(),
      onGreeting: () => {
        this.#frame = undefined;
      },
      onFrame: (frame) => this.#see(frame),
    });
  }

  #nextInput() {
    if (chance(this.#random, 0.03)) this.#steer = pick(this.#random, DIRECTIONS);
    return { ...IDLE, steer: this.#steer, shoot: true };
  }

  #see(frame) {
    const last = this.#frame;
    this.#frame = frame;
    const isPlaying = last?.view.phase === 'playing' && frame.view.phase === 'playing';
    if (isPlaying && this.#isMoving) {
      this.#seenTicks += frame.tick - last.tick;
      this.ledger.playedSeconds += (frame.tick - last.tick) / TICKS_PER_SECOND;
    }
    this.#isMoving = isPlaying && (this.#isMoving || frame.lastInput > last.lastInput);
  }
}
