import { expect } from 'vitest';
import { Browser } from './browser.ts';

const BAD_NEWS = /[^<>]*(does not count|was away too long|lost the connection)[^<>]*/;

/** Two players in one room, with its page open. */
export class Party {
  path = '';
  rounds = 0;
  #arcade;
  #links = [];
  #badNews = [];

  constructor(arcade) {
    this.#arcade = arcade;
    this.players = [new Browser(arcade), new Browser(arcade)];
    [this.host, this.guest] = this.players;
  }

  get code() {
    return this.path.split('/').at(-1);
  }

  /** `pushed` hears all that is sent to each player's page. */
  async open(action, settings, pushed = () => {}) {
    this.path = await this.host.post(action);
    await this.guest.post('/rooms/join', { code: this.code });
    await this.host.post(`${this.path}/settings`, settings);
    this.#links = this.players.map((player, index) =>
      player.follow(this.path, (html) => {
        const [news] = BAD_NEWS.exec(html) ?? [];
        if (news) this.#badNews.push(news);
        pushed(index, html);
      }),
    );
  }

  /** Both are still in the room, with one set of points for each round. Gives their players' ids. */
  async countRound() {
    this.rounds += 1;
    const members = await this.#arcade.query(
      `SELECT player_id AS id, status, json_array_length(scores) AS scores,
              json_array_length(rounds) AS rounds
       FROM nights JOIN night_members ON night_id = nights.id WHERE code = ?`,
      this.code,
    );
    const member = { status: 'present', scores: this.rounds, rounds: this.rounds };
    expect(this.#badNews, `what room ${this.code} was told`).toEqual([]);
    expect(members, `the members of ${this.code}`).toMatchObject([member, member]);
    expect(this.#links.map(({ state }) => state)).not.toContain('over');
    return members.map(({ id }) => id);
  }
}
