import { beforeAll, describe, expect, it } from 'vitest';
import {
  PERK_IDS,
  PERKS,
  PERKS_OFFERED,
} from '../../../../server/games/phack-man/rules/tables/perks.ts';
import { sweep } from '../../../support/sweep.ts';
import { BUILDS } from '../autoplayer/styles.ts';
import { bundled } from './bundled.ts';

const { gainsIn } = await bundled('trials.ts');

/** None has a boss, whose fight is mostly luck. */
const FLOORS = [5, 7, 3];
/** A smaller gain, in seconds of slack, is no reason to take a perk. */
const LEAST_GAIN = 0.5;

function actsBeforeLift(perk) {
  if (perk === 'tailGunner') return false;
  return perk === 'apprentice' || ['supplies', 'guns'].includes(PERKS[perk].favours);
}

/** A carry is a tenth of a floor's play and far less a matter of luck, so the two are never compared. */
const GROUPS = [
  { span: 'carry', perks: PERK_IDS.filter((perk) => !actsBeforeLift(perk)), seeds: sweep(18, 3) },
  { span: 'floor', perks: PERK_IDS.filter(actsBeforeLift), seeds: sweep(9, 0) },
].filter(({ seeds }) => seeds.length > 0);

function trialOf(seed) {
  const round = Math.floor(seed / BUILDS.length);
  return { build: BUILDS[seed % BUILDS.length], floor: FLOORS[round % FLOORS.length], seed };
}

describe.each(GROUPS)(
  'among the perks that are measured over a $span',
  ({ span, perks, seeds }) => {
    const isWhole = seeds.length >= FLOORS.length * BUILDS.length;
    /** For each perk, in each trial: its gain, and how many of the others it beat. */
    const results = new Map();

    beforeAll(() => {
      const trials = seeds.map((seed) => gainsIn(trialOf(seed), perks, span));
      const rows = perks.map((perk, index) => {
        const beatenIn = (gains) => gains.filter((gain) => gain < gains[index]).length;
        results.set(
          perk,
          trials.map((gains) => ({ gain: gains[index], beaten: beatenIn(gains) })),
        );
        return (
          perk.padEnd(14) + trials.map((gains) => gains[index].toFixed(1).padStart(6)).join('')
        );
      });
      console.info(`Seconds of slack gained, in each trial:\n${rows.join('\n')}`);
    }, 600_000);

    const perksThat = (test) => perks.filter((perk) => test(results.get(perk)));

    it('none is always worth taking', () => {
      // Any good perk can make the top three in three trials, so the short sweep looks only for an outright winner.
      const top = isWhole ? 3 : 1;
      const isTop = ({ beaten }) => beaten >= perks.length - top;
      expect(perksThat((trials) => trials.every(isTop))).toEqual([]);
    });

    it.runIf(isWhole)('none is never worth taking', () => {
      const winsAnOffer = ({ gain, beaten }) => gain >= LEAST_GAIN && beaten >= PERKS_OFFERED - 1;
      expect(perksThat((trials) => !trials.some(winsAnOffer))).toEqual([]);
    });
  },
);
