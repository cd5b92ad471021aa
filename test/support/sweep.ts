const isFullSize = process.env.CI === 'true';

/** How many cases to try: `count` under CI=true, and otherwise a sample, of a tenth unless given. */
export const sweepSize = (count, sample = Math.ceil(count / 10)) => (isFullSize ? count : sample);

/** That many seeds, from 0 up. */
export const sweep = (count, sample) =>
  Array.from({ length: sweepSize(count, sample) }, (_, seed) => seed);

/** All of some like cases under CI=true, and otherwise every third, from the first. */
export const someOf = (cases) => cases.filter((_, index) => isFullSize || index % 3 === 0);
