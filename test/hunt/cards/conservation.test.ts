import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsIn, collector, offerFields, SOME } from '../../support/collector.ts';
import { solutionOf, startHunt } from '../../support/hunter.ts';
import { startPortal } from '../../support/portal.ts';
import { sweep } from '../../support/sweep.ts';

const STARTERS = Object.fromEntries(SOME.slice(0, 4).map((card) => [card, 3]));
const MOVES = {
  play: 5,
  home: 2,
  undo: 1,
  save: 1,
  load: 1,
  reopen: 1,
  restart: 1,
  offer: 4,
  accept: 5,
  withdraw: 1,
};

const steps = fc.array(
  fc.record({
    move: fc.constantFrom(...Object.entries(MOVES).flatMap(([move, n]) => Array(n).fill(move))),
    who: fc.nat(1),
    isDoubled: fc.boolean(),
    cards: fc.shuffledSubarray(SOME.slice(0, 5), { minLength: 1, maxLength: 3 }),
    which: fc.nat(2),
  }),
  { minLength: 70, maxLength: 70 },
);

/** One player, and what the test knows of their hunt without asking the server. */
class Collector {
  constructor(portal, visitor, offers) {
    Object.assign(this, { portal, visitor, offers });
  }

  async begin() {
    const { path } = await startHunt(this.portal, { difficulty: 'easy' }, this.visitor);
    this.hunt = { path, plan: solutionOf(this.portal, path), restartedAt: 0 };
  }

  async post(path, fields) {
    const posts = this.isDoubled ? [1, 2] : [1];
    const answers = await Promise.all(posts.map(() => this.visitor.post(path, fields)));
    for (const { status } of answers) expect(status).toBeLessThan(500);
    return answers[0];
  }

  async type(...commands) {
    for (const command of commands) {
      await this.post(`${this.hunt.path}/commands`, { command, nonce: crypto.randomUUID() });
    }
  }

  page = async () => (await this.visitor.get(this.hunt.path)).$;

  play = () => this.type(...this.hunt.plan.splice(0, 25));
  home = () => this.type('go home', 'yes');
  undo = () => this.type('really undo');
  save = () => this.type('save here', 'yes');
  load = () => this.type('really load here');

  async reopen() {
    const [save] = (await this.visitor.get('/hunt')).html.match(/\/hunt\/saves\/\d+/) ?? [];
    if (!save) return;
    const { location } = await this.post(`${save}/load`);
    await this.post(`${location}/dismiss`, { confirm: 'yes' });
  }

  async restart() {
    this.hunt.restartedAt = Number((await this.page())('.reply').last().attr('data-number'));
    await this.type('restart', 'yes');
    this.hunt.plan = solutionOf(this.portal, this.hunt.path);
  }

  async offer({ cards: [give, ...wants] }) {
    const { location } = await this.post('/hunt/swaps', offerFields([give], wants));
    if (location) this.offers.unshift(location);
  }

  accept = ({ which }) => this.post(`${this.offers[which] ?? '/hunt/swaps/none'}/accept`);
  withdraw = ({ which }) => this.post(`${this.offers[which] ?? '/hunt/swaps/none'}/withdraw`);

  /** If the hunt is over, begins another, and returns the cards that its story and result promise. */
  async settle() {
    const $ = await this.page();
    if ($('#ending').length === 0) return [];
    const key = `hunt:${this.hunt.path.split('/').at(-1)}`;
    const [{ ranked }] = this.portal.query('SELECT ranked FROM results WHERE key = ?', key);
    $('.reply')
      .filter((_, { attribs }) => attribs['data-number'] <= this.hunt.restartedAt)
      .remove();
    const earned = ranked ? cardsIn($, '#transcript') : [];
    // A late repeat of the command that ended it.
    await this.type('go home');
    await this.begin();
    return earned;
  }
}

test.each(sweep(10))(
  'no undo, load, double post or swap makes or loses a card: seed %i',
  async (seed) => {
    const portal = await startPortal({ env: { RATE_LIMIT: 'off' } });
    const offers = [];
    const players = [];
    for (const _ of [1, 2]) {
      players.push(new Collector(portal, await collector(portal, STARTERS), offers));
      await players.at(-1).begin();
    }
    const rows = (sql) => portal.query(sql).map((row) => Object.values(row));
    const totals = () =>
      Object.fromEntries(rows('SELECT card, sum(copies) FROM hunt_cards GROUP BY 1'));
    const slots = () => rows("SELECT player_id || ' ' || card FROM hunt_cards").flat();
    const expected = totals();

    const [sequence] = fc.sample(steps, { seed, numRuns: 1, unbiased: true });
    // So that every sequence has a whole hunt and a swap, wherever the rest lead.
    const opening = [
      ...Array(5).fill({ move: 'play', who: 0, isDoubled: true }),
      { move: 'offer', who: 0, cards: SOME.slice(0, 2) },
      { move: 'accept', who: 1, which: 0, isDoubled: true },
    ];
    for (const step of [...opening, ...sequence]) {
      const player = Object.assign(players[step.who], { isDoubled: step.isDoubled });
      const filled = slots();
      await player[step.move](step);
      for (const card of await player.settle()) expected[card] = (expected[card] ?? 0) + 1;
      expect(totals(), step.move).toEqual(expected);
      expect(slots(), step.move).toEqual(expect.arrayContaining(filled));
    }
    expect(rows('SELECT 1 FROM hunt_hauls').length).toBeGreaterThan(0);
    expect(rows('SELECT 1 FROM hunt_swaps WHERE taken_at').length).toBeGreaterThan(0);
  },
);
