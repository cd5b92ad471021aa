import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';
import { scratchFolder } from '../support/portal.ts';

// Darts and skittles are unknown to biome.json, as any new game is.
const DARTS = 'server/games/darts';

/** For a file in each folder, what it may not import and what it may. */
const IMPORTS = {
  'server/main': {
    refused: ['better-sqlite3', 'static/portal/x.ts'],
    allowed: [`${DARTS}/index.ts`, 'db/x.ts'],
  },
  [DARTS]: {
    refused: ['server/main/x.ts', 'server/games/skittles/index.ts', 'db/skittles/x.ts'],
    allowed: ['server/games/module.ts', 'server/party/x.ts', 'db/darts/x.ts', 'db/portal/x.ts'],
  },
  [`${DARTS}/play`]: {
    refused: ['server/games/skittles/rules/x.ts', 'static/darts/x.ts', 'better-sqlite3'],
    allowed: [`${DARTS}/rules/x.ts`, 'server/arena/x.ts', 'server/portal/x.ts', 'node:zlib'],
  },
  [`${DARTS}/rules/board`]: {
    refused: [
      ...['play', 'routes'].map((part) => `${DARTS}/${part}/x.ts`),
      ...['arena', 'party', 'portal', 'http'].map((layer) => `server/${layer}/x.ts`),
      'server/games/skittles/rules/x.ts',
      'server/games/module.ts',
      'server/platform/random.ts',
      'db/darts/x.ts',
      'node:fs',
      'fastify',
    ],
    allowed: ['server/games/kit/x.ts', 'server/arena/protocol/x.ts', 'server/portal/listing.ts'],
  },
  'server/games/kit': {
    refused: [`${DARTS}/rules/x.ts`, 'server/http/x.ts'],
    allowed: ['server/platform/seed.ts'],
  },
  'server/party': {
    refused: ['server/main/x.ts', `${DARTS}/rules/x.ts`, 'db/darts/x.ts'],
    allowed: ['server/arena/x.ts', 'server/portal/x.ts', 'db/portal/x.ts'],
  },
  'server/portal/boards': {
    refused: ['server/main/x.ts', 'server/games/kit/x.ts', 'server/party/x.ts', 'db/darts/x.ts'],
    allowed: ['server/http/x.ts', 'db/portal/x.ts', 'db/x.ts'],
  },
  'server/http': {
    refused: ['server/main/x.ts', 'server/portal/x.ts', 'server/arena/x.ts'],
    allowed: ['server/platform/x.ts', 'db/portal/x.ts'],
  },
  'server/arena': {
    refused: [`${DARTS}/arena.ts`, 'server/party/x.ts', 'server/portal/x.ts', 'db/x.ts'],
    allowed: ['server/arena/protocol/x.ts', 'server/platform/x.ts'],
  },
  'server/arena/protocol': {
    refused: ['server/arena/x.ts', 'server/games/kit/x.ts', 'node:net'],
    allowed: ['server/arena/protocol/x.ts', 'server/platform/seed.ts'],
  },
  'server/platform': {
    refused: ['server/http/x.ts', 'db/x.ts'],
    allowed: ['server/platform/x.ts', 'node:fs'],
  },
  'db/darts': {
    refused: [`${DARTS}/rules/x.ts`, 'db/skittles/x.ts'],
    allowed: ['db/x.ts', 'better-sqlite3'],
  },
  'static/darts/scene': {
    refused: [
      `${DARTS}/play/x.ts`,
      'server/games/skittles/rules/x.ts',
      'static/skittles/x.ts',
      'server/arena/x.ts',
      'server/portal/x.ts',
      'db/darts/x.ts',
      'node:fs',
    ],
    allowed: [
      `${DARTS}/rules/x.ts`,
      'server/games/kit/x.ts',
      'server/arena/protocol/x.ts',
      'static/arena/x.ts',
    ],
  },
  'static/portal': {
    refused: ['static/darts/x.ts', `${DARTS}/rules/x.ts`],
    allowed: ['static/portal/input/x.ts'],
  },
};

/** Lints these files under the project's own configuration, and names those that it refuses. */
function refusedAmong(files) {
  const root = scratchFolder();
  for (const name of ['biome.json', '.biome', '.gitignore']) {
    cpSync(join(paths.root, name), join(root, name), { recursive: true });
  }
  symlinkSync(join(paths.root, 'node_modules'), join(root, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(root, path, '..'), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const biome = join(root, 'node_modules/@biomejs/biome/bin/biome');
  const flags = ['--reporter=rdjson', '--max-diagnostics=none', '--diagnostic-level=error'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags, ...Object.keys(files)], {
    cwd: root,
    encoding: 'utf8',
  });
  const refused = JSON.parse(stdout).diagnostics.map(({ location }) => location.path);
  return Object.keys(files).filter((path) => refused.includes(path));
}

/** A file for each import, named after it. */
function filesThatImport(verdict) {
  const files = Object.entries(IMPORTS).flatMap(([folder, targets]) =>
    targets[verdict].map((target) => {
      const relative = posix.relative(folder, target).replace(/^(?!\.)/, './');
      const source = target.endsWith('.ts') ? relative : target;
      return [`${folder}/imports-${target.replace(/\W/g, '-')}.ts`, `export * from '${source}';`];
    }),
  );
  return Object.fromEntries(files);
}

test('the linter refuses each import that runs the wrong way, and no other', () => {
  const wrong = filesThatImport('refused');
  expect(refusedAmong({ ...wrong, ...filesThatImport('allowed') })).toEqual(Object.keys(wrong));
});

test('the linter refuses rules that read a clock, and files that import each other', () => {
  const clock = "'../../../platform/clock.ts'";
  const wrong = {
    [`${DARTS}/rules/date.ts`]: 'export const now = Date.now();',
    [`${DARTS}/rules/clock.ts`]: `import { systemClock } from ${clock}; systemClock.now();`,
    'server/http/hen.ts': "import { egg } from './egg.ts'; export const hen = () => egg;",
    'server/http/egg.ts': "import { hen } from './hen.ts'; export const egg = () => hen;",
  };
  const right = { [`${DARTS}/rules/text.ts`]: `export { minutesAndSeconds } from ${clock};` };
  expect(refusedAmong({ ...wrong, ...right })).toEqual(Object.keys(wrong));
});
