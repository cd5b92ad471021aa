import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Both halves together. Left alone it reaches 32 MB, and more on Node 24. */
const YOUNG_BYTES = 16 * 2 ** 20;
/** The garbage that may gather between full collections, against what is live. V8 allows 300. */
const OLD_SLACK_PERCENT = 50;

/**
 * V8 sizes its heap by the machine's memory, not the program's needs. Its size limits can only be
 * given on Node's command line, but it reads its rates of growth each time that it grows.
 */
export async function startWithSmallHeap(start: () => Promise<unknown>): Promise<void> {
  setFlagsFromString(`--heap-growing-percent=${OLD_SLACK_PERCENT}`);
  // So little survives a tick that waking other threads costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  setFlagsFromString('--semi-space-growth-factor=1');
  // Loading runs through many collections without a break, so nothing could stop growth in time.
  await start();
  // V8 shrinks the young generation in a quiet spell, so growth cannot simply be stopped for good.
  new PerformanceObserver(() => {
    setFlagsFromString(`--semi-space-growth-factor=${2 * youngBytes() <= YOUNG_BYTES ? 2 : 1}`);
  }).observe({ type: 'gc' });
}

function youngBytes(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  return young?.space_size ?? 0;
}
