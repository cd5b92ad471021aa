import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { paths } from '../../server/platform/paths.ts';

const SHARED = /^((server|views|static|db)\/(portal|party|arena|http|platform)\/|db\/[^/]+$)/;

const sources = ['server', 'db', 'static', 'views']
  .flatMap((top) => readdirSync(join(paths.root, top), { recursive: true }).map(inside(top)))
  .filter((path) => /\.(ts|eta|css)$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(paths.root, path), 'utf8') }));

function inside(folder) {
  return (file) => `${folder}/${file.replaceAll('\\', '/')}`;
}

/** Every import among the sources, of types too, as the paths of its two files. */
function importsAmong(files) {
  return files.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import[ (])'(\.[^']*\.ts)'/g)].map(([, source]) => ({
      from: path,
      to: posix.join(path, '..', source),
    })),
  );
}

/**
 * An import joins the two folders at which its paths part, so `a/b/x.ts` to `a/c/d/y.ts` joins
 * `a/b` to `a/c`. A folder and its own subfolders are one whole, and may import both ways.
 */
function folderCircles(imports) {
  const imported = new Map();
  for (const { from, to } of imports) {
    const [one, other] = [from, to].map((path) => path.split('/').slice(0, -1));
    const fork = one.findIndex((name, depth) => name !== other[depth]);
    if (fork === -1 || fork === other.length) continue;
    const [start, end] = [one, other].map((names) => names.slice(0, fork + 1).join('/'));
    imported.set(start, new Set(imported.get(start)).add(end));
  }
  const circlesFrom = (trail) =>
    [...(imported.get(trail.at(-1)) ?? [])].flatMap((next) => {
      if (next === trail[0]) return [[...trail, next].join(' → ')];
      // Each circle is reported once, from its first folder in the alphabet.
      return next < trail[0] || trail.includes(next) ? [] : circlesFrom([...trail, next]);
    });
  return [...imported.keys()].flatMap((folder) => circlesFrom([folder]));
}

test('a circle is found however deep its imports are, and even if no two files make one', () => {
  const files = [
    { path: 'top/a/one.ts', text: "import { b } from '../b/deep/two.ts';" },
    { path: 'top/b/three.ts', text: "import type { C } from '../c/four.ts';" },
    { path: 'top/c/five.ts', text: "export * from '../a/six.ts';" },
  ];
  expect(folderCircles(importsAmong(files))).toEqual(['top/a → top/b → top/c → top/a']);
  expect(folderCircles(importsAmong(files.slice(1)))).toEqual([]);
});

test('no folders import each other in a circle', () => {
  const imports = importsAmong(sources);
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(folderCircles(imports)).toEqual([]);
});

test('what the games share names none of them, in code, templates, SQL or styles', () => {
  const games = readdirSync(paths.games).filter((name) => name !== 'kit' && !name.includes('.'));
  // As "phack-man", "Phack Man", "phackMan", "PHACK_MAN" or "phack_runs" would have it.
  const spellings = games.map((id) => id.replaceAll('-', '[-_ ]?'));
  const name = new RegExp([...spellings, 'phack'].join('|'), 'i');
  const shared = sources.filter(({ path }) => SHARED.test(path));
  const mentions = shared.flatMap(({ path, text }) =>
    [path, ...text.split('\n')].filter((line) => name.test(line)).map((line) => `${path}: ${line}`),
  );
  expect(shared.length).toBeGreaterThan(100);
  expect(mentions).toEqual([]);
});
