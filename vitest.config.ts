import { defineConfig } from 'vitest/config';

// Generous, because no test measures speed and a busy machine must not fail one.
const patience = {
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
};

/** These hold a browser, start processes or replace a module, so each file has a worker to itself. */
const APART = ['test/{browser,process}/*.test.ts', 'test/http/rooms-invite.test.ts'];

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    maxWorkers: '100%',
    projects: [
      { test: { ...patience, name: 'apart', include: APART } },
      {
        // Loading the portal takes longer than most of these files' tests.
        test: {
          ...patience,
          name: 'together',
          include: ['test/**/*.test.ts'],
          exclude: APART,
          isolate: false,
        },
      },
    ],
  },
});
