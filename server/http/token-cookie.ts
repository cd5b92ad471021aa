import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Config, isHttps } from '../platform/config.ts';

/** Beyond this, the token that has gone unused longest is dropped. */
const MAX_TOKENS = 12;
const SEPARATOR = '~';
/** A token, and the port of the arcade that issued it, if it says. */
const ENTRY = /^[\w-]{43}(\.\d{1,5})?$/;

interface CookieOptions {
  name: string;
  path: string;
  sameSite: 'lax' | 'strict';
  lifeSeconds: number;
}

/** Behind a proxy that is not trusted, the origin is the only sign that the browser uses TLS. */
export function usesTls({ protocol, headers }: FastifyRequest, config: Config): boolean {
  return protocol === 'https' || (isHttps(config) && headers.origin === config.publicUrl);
}

/** The tokens in a cookie's value, whichever arcades they belong to. */
export function tokensIn(value: string | undefined): string[] {
  return entriesIn(value).map(tokenOf);
}

/**
 * A cookie of session tokens. Browsers share a host's cookies among its ports, so it carries one
 * for each arcade there, and each arcade leaves alone those that it does not know.
 */
export class TokenCookie {
  readonly name: string;
  readonly lifeSeconds: number;
  readonly #options: CookieOptions;

  constructor(options: CookieOptions) {
    this.name = options.name;
    this.lifeSeconds = options.lifeSeconds;
    this.#options = options;
  }

  tokensOf(request: FastifyRequest): string[] {
    return tokensIn(request.cookies[this.name]);
  }

  /** Whether it holds anything that is not plainly another arcade's. */
  wasIssuedHere(request: FastifyRequest): boolean {
    const value = request.cookies[this.name];
    const isForeign = (entry: string): boolean =>
      ENTRY.test(entry) && entry.includes('.') && !entry.endsWith(portMark(request));
    return value ? !value.split(SEPARATOR).every(isForeign) : false;
  }

  /** Either token may be missing, to add one or to take one out. */
  replace(reply: FastifyReply, config: Config, old?: string, token?: string): void {
    const others = this.#entries(reply).filter((entry) => tokenOf(entry) !== old);
    this.#write(reply, config, token ? [token + portMark(reply.request), ...others] : others);
  }

  /** Starts the cookie's life afresh. */
  renew(reply: FastifyReply, config: Config, token: string): void {
    const rank = (entry: string): number => (tokenOf(entry) === token ? 0 : 1);
    const ownFirst = this.#entries(reply).sort((a, b) => rank(a) - rank(b));
    this.#write(reply, config, ownFirst);
  }

  #entries({ request }: FastifyReply): string[] {
    return entriesIn(request.cookies[this.name]);
  }

  #write(reply: FastifyReply, config: Config, entries: string[]): void {
    const { name, path, sameSite, lifeSeconds } = this.#options;
    if (entries.length === 0) reply.clearCookie(name, { path });
    else {
      reply.setCookie(name, entries.slice(0, MAX_TOKENS).join(SEPARATOR), {
        path,
        httpOnly: true,
        sameSite,
        secure: usesTls(reply.request, config),
        maxAge: lifeSeconds,
      });
    }
  }
}

function entriesIn(value = ''): string[] {
  return value.split(SEPARATOR, MAX_TOKENS).filter((entry) => ENTRY.test(entry));
}

function tokenOf(entry: string): string {
  return entry.replace(/\..*/, '');
}

function portMark({ host }: FastifyRequest): string {
  return `.${host.match(/:(\d{1,5})$/)?.[1] ?? 0}`;
}
