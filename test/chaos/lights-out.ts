import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { integer, MAX_SEED } from '../../server/games/kit/random.ts';
import { createBot } from '../../server/games/lights-out/rules/bots/bot.ts';
import { Replay } from '../../server/games/lights-out/rules/replay/replay.ts';
import { lightsOutWire } from '../../server/games/lights-out/rules/wire.ts';
import { Party } from './party.ts';
import { Ledger, SeenClock } from './setbacks.ts';

const MINUTES = 5;
/** A match is void if its winner had quit, or if a setback takes a quit into its countdown. */
const TRUCE_SECONDS = 2;
const REPLAY_FRAME_MS = 1000 / 15;
const SCREEN = /id="room-screen" class="([^"]*)" data-screen="(([\w-]{36})?[^"]*)"/;

/** Two players, steered by the game's own bots, who play one match after another. */
export class Duel {
  ledger = new Ledger('a match');
  #arcade;
  #lives;
  #party;
  #pages;
  #isQuitWanted = false;

  constructor(arcade, random, lives) {
    this.#arcade = arcade;
    this.#lives = lives;
    this.#party = new Party(arcade);
    this.#pages = this.#party.players.map(
      (player) => new Page(arcade, player, this.ledger, integer(random, 0, MAX_SEED)),
    );
  }

  /** Has a player quit this match or the next, as soon as that would count. */
  hurry() {
    this.#isQuitWanted = true;
  }

  async play(isDone) {
    const party = this.#party;
    const settings = { lives: this.#lives, minutes: MINUTES, counselor: false };
    await party.open('/lights-out/rooms', settings, (index, html) =>
      this.#pages[index].show(party.path, html),
    );
    await party.guest.post(`${party.path}/again`);
    const played = new Set();
    while (!isDone()) {
      await party.host.postOnce(`${party.path}/start`);
      await this.#playMatch(isDone, played);
      await this.#check([...played]);
    }
  }

  async #playMatch(isDone, played) {
    const { guest, path } = this.#party;
    const page = this.#pages[1];
    const isNew = () => page.match && !played.has(page.match.id) && page.match;
    const match = await this.#arcade.until('a match to show', isNew);
    played.add(match.id);
    const isQuitting = () => match.view && (this.#isQuitWanted || isDone());
    // An ending that has been seen can still be taken back, until the portal lets the players go on.
    for (let status = 409; status === 409; ) {
      await this.#arcade.sleep(100);
      if (page.isOver) ({ status } = await guest.attempt(`${path}/again`));
      else if (isQuitting()) await this.#quit(match);
      expect([303, 409]).toContain(status);
    }
    this.#isQuitWanted = false;
  }

  async #quit(match) {
    const { guest, path } = this.#party;
    const page = this.#pages[1];
    for (const one of this.#pages) one.holdFire(match.id);
    const quitAt = match.view.secondsLeft - TRUCE_SECONDS;
    const mayQuit = () => match.view.secondsLeft <= quitAt || match.view.suddenDeath;
    await this.#arcade.until('a truce', () => page.isOver || mayQuit());
    if (!page.isOver) await guest.attempt(`${path}/quit`);
  }

  async #check(matchIds) {
    const id = matchIds.at(-1);
    const arcade = this.#arcade;
    for (const playerId of await this.#party.countRound()) {
      const sql = 'SELECT link FROM results WHERE player_id = ? ORDER BY id';
      const links = (await arcade.query(sql, playerId)).map(({ link }) => link);
      expect(links, 'a player’s results').toEqual(matchIds.map((one) => `/replays/${one}`));
    }
    const replays = await arcade.query('SELECT seconds, tape FROM replays WHERE id = ?', id);
    expect(replays, 'a match’s replays').toHaveLength(1);
    expectWhole(replays[0]);
    for (const { match } of this.#pages) {
      if (match?.id === id)
        for (const seconds of match.clock.setbacks) this.ledger.setBack(seconds);
    }
    this.ledger.finished += 1;
  }
}

/** From the countdown to the end, with no frame missing or repeated. */
function expectWhole({ seconds, tape }) {
  const replay = new Replay(gunzipSync(tape));
  const { timesMs } = replay;
  const gaps = timesMs.slice(1, -1).map((ms, index) => ms - timesMs[index]);
  expect(
    gaps.filter((ms) => Math.abs(ms - REPLAY_FRAME_MS) > 1),
    'a replay’s gaps',
  ).toEqual([]);
  expect(replay.viewAt(0, 'lit').countdown).toBe(3);
  expect(replay.viewAt(timesMs.length - 1, 'lit').phase).toBe('over');
  expect(Math.abs(timesMs.at(-1) / 1000 - 3 - seconds)).toBeLessThan(0.6);
}

/** One player's room page. As in a browser, each new screen of a match brings a new arena link. */
class Page {
  /** What has been seen of the latest match. */
  match = undefined;
  #arcade;
  #browser;
  #ledger;
  #seed;
  #truceIn = undefined;
  #screen = undefined;
  #link = undefined;

  constructor(arcade, browser, ledger, seed) {
    this.#arcade = arcade;
    this.#browser = browser;
    this.#ledger = ledger;
    this.#seed = seed;
  }

  get isOver() {
    return !this.#link || this.#link.state === 'over';
  }

  holdFire(matchId) {
    this.#truceIn = matchId;
  }

  show(room, html) {
    const [, className, screen, id] = SCREEN.exec(html) ?? [];
    if (html.includes('data-interrupted')) this.#link?.rejoin();
    if (!screen || screen === this.#screen) return;
    this.#screen = screen;
    this.#browser.leave(this.#link);
    this.#link = undefined;
    if (className !== 'match') return;
    if (this.match?.id !== id) this.match = { id, clock: new SeenClock(), view: undefined };
    this.#link = this.#enter(room, this.match);
  }

  #enter(room, match) {
    const bot = createBot('nocturnal', this.#seed++);
    return this.#browser.enter(room, {
      wire: lightsOutWire,
      hands: () => match.view && this.#truceIn !== match.id && bot.act(() => match.view),
      onGreeting: () => match.clock.break(),
      onFrame: ({ tick, view }) => {
        match.view = view;
        if (view.phase === 'over') this.#arcade.events.emit('ending');
        if (view.phase !== 'playing' || view.suddenDeath) match.clock.break();
        else match.clock.see(tick, view.secondsLeft);
        // Each of the two pages counts half.
        if (view.phase === 'playing')
          this.#ledger.playedSeconds += (TICKS_PER_FRAME * TICK_MS) / 2000;
      },
    });
  }
}
