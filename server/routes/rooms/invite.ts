import type { FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import type { Config } from '../../config.ts';
import { lanOrigin } from '../../lan.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;

export interface Invite {
  link: string;
  qrSvg: string;
  /** The portal is closed to the network, so the link works on this computer alone. */
  isLocal: boolean;
}

/** The address that the visitor used, unless friends could not: then the machine's own. */
export function inviteTo(code: string, request: FastifyRequest, { publicUrl }: Config): Invite {
  const used = `${request.protocol}://${request.host}`;
  const reachable =
    publicUrl ??
    (LOOPBACK.test(request.hostname) ? lanOrigin(request.server.server.address()) : used);
  const link = `${reachable ?? used}/rooms/${code}`;
  return { link, qrSvg: renderSVG(link, { border: 3, pixelSize: 1 }), isLocal: !reachable };
}
