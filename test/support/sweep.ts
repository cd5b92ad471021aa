const isFullSize = process.env.CI === 'true';

/** Seeds from 0 up: `count` of them under CI=true, and otherwise a sample, of a tenth unless given. */
export function sweep(count, sample = Math.ceil(count / 10)) {
  const length = isFullSize ? count : sample;
  return Array.from({ length }, (_, seed) => seed);
}

/** All of some like cases under CI=true, and otherwise every third, from the first. */
export const someOf = (cases) => cases.filter((_, index) => isFullSize || index % 3 === 0);
