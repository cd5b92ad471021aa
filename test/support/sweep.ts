const isFullSize = process.env.CI === 'true';

/** Seeds from 0 up: `count` of them under CI=true, and a tenth as many otherwise. */
export function sweep(count) {
  const length = isFullSize ? count : Math.ceil(count / 10);
  return Array.from({ length }, (_, seed) => seed);
}

/** All of some like cases under CI=true, and otherwise every third, from the first. */
export const someOf = (cases) => cases.filter((_, index) => isFullSize || index % 3 === 0);
