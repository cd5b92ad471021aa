import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { paths } from '../../server/paths.ts';

/** Keeps objects alive for long enough that V8 wants a larger young generation. */
const CHURN = `
  import { setImmediate } from 'node:timers/promises';
  import { getHeapSpaceStatistics } from 'node:v8';
  import { startWithSmallHeap } from './server/heap.ts';

  const kept = [];
  await startWithSmallHeap(async () => {
    for (let made = 0; made < 4e6; made++) {
      kept[made % 1e5] = { made };
      if (made % 1e6 === 0) await setImmediate();
    }
  });
  for (let made = 0; made < 4e6; made++) {
    kept[made % 1e5] = { made };
    if (made % 1e4 === 0) await setImmediate();
  }
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
  process.stdout.write(String(young.space_size / 2 ** 20));`;

test('through start-up and load the young generation grows to 16 MB and no further', () => {
  const { outputFiles } = buildSync({
    stdin: { contents: CHURN, resolveDir: paths.root },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
  });
  const megabytes = execFileSync(process.execPath, ['--input-type=module'], {
    input: outputFiles[0].text,
  });
  expect(Math.round(Number(megabytes))).toBe(16);
});
