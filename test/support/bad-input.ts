import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { paths } from '../../server/platform/paths.ts';

const FORM = 'application/x-www-form-urlencoded';

/** Values that forms accept, so that a bad field is often the only one and is reached. */
export const GOOD_FIELDS = {
  command: 'north',
  name: 'Mine',
  paused: 'true',
  visible: 'false',
  watcher: 'w',
  status: 'paused',
  gadget: 'omniTurret',
  drone: 'barrierDrone',
  upgrade: 'laserPower',
  gun: 'stock',
  ready: 'true',
  message: 'Boo',
  lives: '1',
  skill: 'sleepy',
  bot: '3',
  member: '1',
  difficulty: 'easy',
  username: 'owl',
  length: 'short',
  number: '1234',
  hidden: 'true',
};

/** The fields above, and every other that a page or a route's schema names. */
const FIELD_NAMES = [
  ...new Set([
    ...Object.keys(GOOD_FIELDS),
    ...matchesIn(paths.views, /\bname="(\w+)"/g),
    ...matchesIn(
      join(paths.root, 'server'),
      /(\w+): (?:z\b|optional|oneOf|wholeNumber|trueOrFalse)/g,
    ),
    ...['after', 'nonce'],
  ]),
];

export function matchesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.includes('.'))
    .sort()
    .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(pattern)])
    .map(([, match]) => match);
}

/** Already escaped, or meant to look as if it were. */
export const badText = fc.oneof(
  fc.constantFrom(
    ...[
      '',
      '+',
      '0',
      '-1',
      '1.5',
      '1e309',
      'NaN',
      '4294967296',
      '9007199254740993',
      '9'.repeat(400),
    ],
    ...['%', '%E0%A4%A', '%zz', '%C0%80', '%ED%A0%80', '%ED%B0%80x', '%00', 'a%00b', '%0D%0Ax:y'],
    ...['__proto__', 'constructor', 'toString', '..%2F..', '%22%27%3C%3E', '%25_%5C', '0000-00-00'],
  ),
  fc.string({ unit: 'binary', maxLength: 30 }).map(encodeURIComponent),
);

const badField = fc.tuple(fc.constantFrom('', '', '', '[]', '[a]', 'twice'), badText);

/** A form in which some fields are bad, repeated or arrays. */
export const badForm = fc
  .tuple(
    fc.integer({ min: 2, max: 12 }),
    fc.infiniteStream(fc.nat(1000)),
    fc.infiniteStream(badField),
  )
  .map(([oneIn, dice, fields]) =>
    FIELD_NAMES.flatMap((name) => {
      const good = name in GOOD_FIELDS ? [`${name}=${GOOD_FIELDS[name]}`] : [];
      if (dice.next().value % oneIn !== 1) return good;
      const [shape, text] = fields.next().value;
      return shape === 'twice' ? [`${name}=${text}`, `${name}=1`] : [`${name}${shape}=${text}`];
    }).join('&'),
  );

// If JSON were read, it would be a way in for a lone surrogate, or for a value that is not text at all.
const jsonValue = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom('\ud800', 'a\udc00', { toString: 1 }),
);
const badJson = fc
  .oneof(
    jsonValue,
    fc.dictionary(fc.constantFrom(...FIELD_NAMES), jsonValue, { minKeys: 10, maxKeys: 30 }),
    jsonValue.map((value) => Object.fromEntries(FIELD_NAMES.map((name) => [name, value]))),
  )
  .map((value) => JSON.stringify(value));
const anyType = fc.constantFrom(
  FORM,
  `${FORM}; charset=utf-16`,
  'text/plain',
  'application/json',
  'multipart/form-data',
  ';',
  undefined,
);

export const badBody = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant(FORM), body: badForm }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('application/json'), body: badJson }) },
  fc.record({
    type: anyType,
    body: fc.oneof(badForm, fc.uint8Array(), fc.constant('x'.repeat(17_000))),
  }),
);

export const oddHeaders = fc.constantFrom(
  {},
  {},
  {},
  { 'hx-request': 'true' },
  { 'hx-request': 'true' },
  { host: 'x'.repeat(4000) },
  { origin: '%' },
  { cookie: 'curfew_player=%E0%A4%A; =;' },
  { authorization: 'Basic %', range: 'bytes=9-1', 'accept-encoding': ';q=' },
);
