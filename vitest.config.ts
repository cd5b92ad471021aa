import { defineConfig } from 'vitest/config';
import { BaseSequencer, parseCLI } from 'vitest/node';

/** These run under CI=true, and whenever the command names a file or folder. */
const SLOW = [
  // Every browser test but the games' smoke tests.
  'test/**/!(smoke).browser.test.ts',
  'test/engines/**',
  // Real processes.
  'test/chaos/**',
  'test/main/!(playing|structure).test.ts',
  'test/arena/{links,node-process,nodes,process}.test.ts',
  'test/hunt/{photos,postcards}.test.ts',
  'test/phack-man/arena.test.ts',
  // Simulated players, over many whole games.
  'test/hunt/cards/{conservation,finds}.test.ts',
  'test/hunt/houses/{costume-balance,generated,library}.test.ts',
  'test/lights-out/rules/bots/!(behaviour).test.ts',
  'test/party/whole-night.test.ts',
  'test/phack-man/rules/{autoplayer,balance}/**',
  'test/*/island/bad-network.test.ts',
  // The dearest tests of routes, which sweep, fill limits, restart or check whole houses.
  'test/http/{every-form,rates}.test.ts',
  'test/hunt/editor/{edits,publishing,quick-start-houses,saving}.test.ts',
  'test/hunt/{changes,intents,shelf}.test.ts',
  'test/lights-out/restarts.test.ts',
  'test/phack-man/coop.test.ts',
  'test/portal/{locked-database,unfinished-runs}.test.ts',
  'test/portal/{admin/players,challenges/scouting}.test.ts',
];

/** Short files that take minutes under CI=true. */
const LONGEST = /\/(balance|bots|chaos|engines)\/|\/(fuzz|generated)\.test/;

/** Vitest starts the largest files first, which would leave one core to finish these alone. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const ROOT = import.meta.dirname.replaceAll('\\', '/').replace(/[^\w/]/g, '\\$&');
const LOADER = new URL('test/support/load-typescript.js', import.meta.url);
/** What Node loads through that, without Vitest in between. */
const SERVER_SOURCE = new RegExp(`^${ROOT}/(server|db)/`);

const namesFiles = parseCLI(['vitest', ...process.argv.slice(2)]).filter.length > 0;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: process.env.CI === 'true' || namesFiles ? [] : SLOW,
    globalSetup: 'test/support/build.ts',
    maxWorkers: '100%',
    // Loading the portal and starting Chromium take longer than most files' tests.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    execArgv: ['--enable-source-maps', '--import', LOADER.href],
    server: { deps: { external: [SERVER_SOURCE] } },
    // Generous, because no test measures speed and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
