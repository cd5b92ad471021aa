import { resolve } from 'node:path';
import { z } from 'zod';
import { zoneNamed } from './calendar.ts';
import { StartupError } from './refusal.ts';

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  /** The origin that players use, where a proxy makes it differ from the portal's own. */
  publicUrl: string | undefined;
  /** Whether to believe X-Forwarded-* headers: from anyone, or from the listed addresses. */
  trustProxy: boolean | string[];
  rateLimit: boolean;
  /** Rooms and live solo arenas, together. */
  maxRooms: number;
  /** How many child processes run the real-time games. */
  arenaProcesses: number;
  /** Set where arenas may run on other machines. */
  cluster: Cluster | undefined;
  /** Where it is not set, one is generated and kept in the data folder. */
  adminPassword: string | undefined;
  /** How many of the newest matches can be watched again. */
  replaysKept: number;
  /** When it is set, a visitor gives it once before anything else. */
  passcode: string | undefined;
  /** The IANA zone in which days and weeks turn over. */
  timeZone: string;
}

/** What a portal and its arena nodes share. */
export interface Cluster {
  redisUrl: string;
  secret: string;
}

/** The settings of `curfew arena`. */
export interface NodeConfig extends Pick<Config, 'port' | 'host'> {
  cluster: Cluster;
  /** Where browsers reach it. Without one, that is the address that it listens on. */
  url: string | undefined;
}

/** Whether players reach the arcade over TLS, as far as its settings say. */
export function isHttps({ publicUrl }: Pick<Config, 'publicUrl'>): boolean {
  return publicUrl?.startsWith('https:') ?? false;
}

const wholeNumber = z.string().regex(/^\d+$/).transform(Number);
const folder = z.string().refine((path) => !path.startsWith('~'));
const zone = z.string().transform(zoneNamed).pipe(z.string());
const addressList = z
  .string()
  .transform((list) => list.split(/[\s,]+/))
  .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
  // Fastify throws at a range that holds every address.
  .refine((list) => !list.some((range) => range.endsWith('/0')));
const origin = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);
const redisUrl = z
  .url({ protocol: /^rediss?$/, hostname: /./ })
  // A % that begins no escape would make the client throw.
  .refine((text) => /^(\/\d*)?$/.test(URL.parse(text)?.pathname ?? '') && isDecodable(text))
  .transform((text) => new URL(text).href);
const arenaUrl = z
  .url({ protocol: /^(http|ws)s?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.href === url.origin + url.pathname)
  .transform((url) => url.href.replace(/^ws/, 'http'));

type Env = Record<string, string | undefined>;
type Setting = <Value>(name: string, schema: z.ZodType<Value>, advice: string) => Value | undefined;

const MIN_SECRET_LENGTH = 32;
const SECRET_ADVICE = `the same ${MIN_SECRET_LENGTH} or more random characters on the portal and every node, as from: openssl rand -hex 32`;
const REDIS_ADVICE = 'an address such as redis://:password@10.0.0.5:6379';
const ARENA_URL_ADVICE = 'the address at which browsers reach this node: https://node1.example';

/** Their values may hold passwords, so are never printed. */
const UNPRINTED = ['REDIS_URL', 'ARENA_SECRET'];

function settingsIn(env: Env): Setting {
  return (name, schema, advice) => {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    const what = UNPRINTED.includes(name) ? 'not usable' : JSON.stringify(text);
    throw new StartupError(`${name} is ${what}. Set it to ${advice}.`);
  };
}

function missing(name: string, advice: string): never {
  throw new StartupError(`${name} is not set, and arena nodes need it. Set it to ${advice}.`);
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function readListener(setting: Setting): Pick<Config, 'port' | 'host'> {
  return {
    port:
      setting('PORT', wholeNumber.pipe(z.number().max(65_535)), 'a number from 0 to 65535') ?? 3000,
    host:
      setting('HOST', z.union([z.ipv6(), z.hostname()]), 'an address such as 127.0.0.1') ??
      '127.0.0.1',
  };
}

function readCluster(setting: Setting): Cluster | undefined {
  const url = setting('REDIS_URL', redisUrl, REDIS_ADVICE);
  const secret = setting('ARENA_SECRET', z.string().min(MIN_SECRET_LENGTH), SECRET_ADVICE);
  if (url === undefined && secret === undefined) return undefined;
  return {
    redisUrl: url ?? missing('REDIS_URL', REDIS_ADVICE),
    secret: secret ?? missing('ARENA_SECRET', SECRET_ADVICE),
  };
}

export function readNodeConfig(env: Env): NodeConfig {
  const setting = settingsIn(env);
  const listener = readListener(setting);
  const cluster = readCluster(setting) ?? missing('REDIS_URL', REDIS_ADVICE);
  const url = setting('ARENA_URL', arenaUrl, ARENA_URL_ADVICE);
  if (url === undefined && listener.port !== 0) missing('ARENA_URL', ARENA_URL_ADVICE);
  return { ...listener, cluster, url };
}

export function readConfig(env: Env): Config {
  const setting = settingsIn(env);
  const cluster = readCluster(setting);

  return {
    ...readListener(setting),
    cluster,
    dataDir: resolve(
      setting('DATA_DIR', folder, 'the full path, since only a shell expands ~') ?? 'data',
    ),
    publicUrl: setting(
      'PUBLIC_URL',
      origin,
      'an address with no path, such as https://arcade.example',
    ),
    trustProxy:
      setting(
        'TRUST_PROXY',
        z.union([z.stringbool(), addressList]),
        "true, false, or the proxies' addresses",
      ) ?? false,
    rateLimit: setting('RATE_LIMIT', z.stringbool(), 'on or off') ?? true,
    adminPassword: env.ADMIN_PASSWORD?.trim() || undefined,
    passcode: env.PASSCODE?.trim() || undefined,
    timeZone: setting('TIME_ZONE', zone, 'an IANA name such as Europe/London') ?? 'UTC',
    // Far fewer than there are room codes, so that a free one is always quick to draw.
    maxRooms:
      setting(
        'MAX_ROOMS',
        wholeNumber.pipe(z.number().min(1).max(10_000)),
        'a number from 1 to 10000',
      ) ?? 200,
    arenaProcesses:
      setting(
        'ARENA_PROCESSES',
        wholeNumber.pipe(
          z
            .number()
            .min(cluster ? 0 : 1)
            .max(64),
        ),
        cluster ? 'a number from 0 to 64' : 'a number from 1 to 64',
      ) ?? 1,
    replaysKept:
      setting(
        'REPLAYS_KEPT',
        wholeNumber.pipe(z.number().min(1).max(1_000_000)),
        'a number from 1 to 1000000',
      ) ?? 1000,
  };
}
