import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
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
