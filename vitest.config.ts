import { defineConfig } from 'vitest/config';
import { parseCLI } from 'vitest/node';

/** These run under CI=true, and whenever the command names a file or folder. */
const SLOW = [
  // Every browser test but the games' smoke tests.
  'test/**/!(smoke).browser.test.ts',
  'test/engines/**',
  // Real processes, which each take a second to start.
  'test/chaos/**',
  'test/main/!(playing|structure).test.ts',
  'test/arena/{process,node-process,links}.test.ts',
  // Simulated players, over many whole games.
  'test/phack-man/rules/balance/**',
  'test/lights-out/rules/bots/{cabins,matches,modes,spawns}.test.ts',
  'test/hunt/houses/costume-balance.test.ts',
];

const namesFiles = parseCLI(['vitest', ...process.argv.slice(2)]).filter.length > 0;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: process.env.CI === 'true' || namesFiles ? [] : SLOW,
    globalSetup: 'test/support/build.ts',
    maxWorkers: '100%',
    // Loading the portal and starting Chromium take longer than most files' tests.
    isolate: false,
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
