import { expect, test } from 'vitest';
import { BOT_SKILLS } from '../../../../server/games/lights-out/rules/bots/bot.ts';
import { CABIN_IDS } from '../../../../server/games/lights-out/rules/cabins/index.ts';
import { sweep } from '../../../support/sweep.ts';
import { playOut } from './support.ts';

const SEATS = [0, 1, 2, 3];
const seeds = sweep(200, 6);
/** Three standard errors above a fair quarter. That is 34% of 200, and a small sample says less. */
const MOST_WINS = 0.25 + 3 * Math.sqrt((0.25 * 0.75) / seeds.length);

test.for(CABIN_IDS)(
  'no spawn in %s is favoured among four equal bots',
  async (cabin, { annotate }) => {
    const winners = seeds.flatMap((seed) => {
      const skills = new Map(SEATS.map((seat) => [seat, BOT_SKILLS[seed % 3]]));
      const mode = seed % 4 === 0 ? 'bookworm' : 'free-for-all';
      return playOut(skills, seed, { cabin, mode }).winners;
    });
    const wins = SEATS.map((seat) => winners.filter((winner) => winner === seat).length);
    await annotate(`${wins.join(', ')} of ${seeds.length}`);
    expect(Math.max(...wins) / seeds.length).toBeLessThanOrEqual(MOST_WINS);
  },
);
