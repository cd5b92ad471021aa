import { expect } from 'vitest';
import { Browser } from './browser.ts';
import { Party } from './party.ts';
import { Ledger } from './setbacks.ts';

const THINKING_MS = 300;
const COMMANDS_PER_HUNT = 20;
const CLOCK = /id="clock"[^>]* data-seconds="(\d+)"/;

/** One run. Each command has a nonce, and is sent until it is acknowledged. */
class Hunt {
  #arcade;
  #browser;
  #ledger;
  #acknowledged = [];
  #secondsLeft = Number.POSITIVE_INFINITY;

  constructor(arcade, browser, ledger, path) {
    this.#arcade = arcade;
    this.#browser = browser;
    this.#ledger = ledger;
    this.path = path;
  }

  async type(command) {
    await this.#send(command);
    const { status, html } = await this.#browser.get(this.path);
    expect(status, this.path).toBe(200);
    const secondsLeft = Number(CLOCK.exec(html)[1]);
    this.#ledger.setBack(secondsLeft - this.#secondsLeft);
    this.#secondsLeft = secondsLeft;
    await this.#arcade.sleep(THINKING_MS);
    this.#ledger.playedSeconds += THINKING_MS / 1000;
  }

  /** Every acknowledged command has been stored once, in order. */
  async goHome() {
    await this.#send('go home');
    const replies = await this.#arcade.query(
      "SELECT reply ->> 'echo' AS echo FROM hunt_replies WHERE run_id = ? ORDER BY number",
      this.path.split('/').at(-1),
    );
    const echoes = replies.map(({ echo }) => echo).filter(Boolean);
    expect(echoes, 'a hunt’s commands').toEqual(this.#acknowledged);
    await this.#send('yes');
  }

  async #send(command) {
    await this.#browser.post(`${this.path}/commands`, {
      command,
      nonce: this.#acknowledged.length,
    });
    this.#acknowledged.push(command);
  }
}

/** Plays one short hunt after another, with two saves in each. */
export class Hunter {
  ledger = new Ledger('a hunt');
  #arcade;

  constructor(arcade) {
    this.#arcade = arcade;
  }

  async play(isDone) {
    while (!isDone()) {
      const browser = new Browser(this.#arcade);
      const path = await browser.post('/hunt/runs', { difficulty: 'easy' });
      const hunt = new Hunt(this.#arcade, browser, this.ledger, path);
      const saves = [];
      for (let turn = 0; turn < COMMANDS_PER_HUNT && !isDone(); turn++) {
        const isSave = turn % 10 === 1;
        await hunt.type(isSave ? `save turn${turn}` : `examine thing${turn}`);
        if (isSave) saves.push({ name: `turn${turn}` });
      }
      const sql = 'SELECT name FROM hunt_saves WHERE run_id = ? ORDER BY id';
      expect(await this.#arcade.query(sql, path.split('/').at(-1)), 'saves').toEqual(saves);
      await hunt.goHome();
      const results = await this.#arcade.query('SELECT id FROM results WHERE link = ?', path);
      expect(results, 'a hunt’s results').toHaveLength(1);
      this.ledger.finished += 1;
    }
  }
}

/** A party of two that runs one race after another. */
export class Racers {
  ledger = new Ledger('a race');
  #arcade;

  constructor(arcade) {
    this.#arcade = arcade;
  }

  async play(isDone) {
    const party = new Party(this.#arcade);
    await party.open('/rooms', { game: 'hunt', house: 'radley', minutes: 6 });
    while (!isDone()) {
      await party.host.postOnce(`${party.path}/start`);
      const hunts = [];
      for (const player of party.players) {
        const { location } = await player.get(`${party.path}/play`);
        hunts.push(new Hunt(this.#arcade, player, this.ledger, location));
      }
      for (let turn = 0; turn < COMMANDS_PER_HUNT && !isDone(); turn++) {
        for (const hunt of hunts) await hunt.type(`examine thing${turn}`);
      }
      for (const hunt of hunts) await hunt.goHome();
      await party.host.insist(`${party.path}/lobby`);
      await party.countRound();
      this.ledger.finished += 1;
    }
  }
}
