/** Seeds from 0 up: `count` of them under CI=true, and a tenth as many otherwise. */
export function sweep(count) {
  const length = process.env.CI === 'true' ? count : Math.ceil(count / 10);
  return Array.from({ length }, (_, seed) => seed);
}
