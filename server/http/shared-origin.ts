import type { FastifyRequest } from 'fastify';
import type { Config } from '../platform/config.ts';
import { lanAddresses } from './lan.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;

/** For links to send to friends: the address that the visitor used, or else the machine's own. */
export function sharedOrigin(
  request: FastifyRequest,
  { publicUrl }: Config,
): { origin: string; isLocal: boolean } {
  const used = `${request.protocol}://${request.host}`;
  const reachable =
    publicUrl ??
    (LOOPBACK.test(request.hostname)
      ? lanAddresses(request.server.server.address())[0]?.origin
      : used);
  return { origin: reachable ?? used, isLocal: !reachable };
}
