import type { FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { sharedOrigin } from '../../http/shared-origin.ts';
import type { Config } from '../../platform/config.ts';

export interface Invite {
  link: string;
  qrSvg: string;
  /** The portal is closed to the network, so the link works on this computer alone. */
  isLocal: boolean;
}

export function inviteTo(code: string, request: FastifyRequest, config: Config): Invite {
  const { origin, isLocal } = sharedOrigin(request, config);
  const link = `${origin}/rooms/${code}`;
  return { link, qrSvg: renderSVG(link, { border: 3, pixelSize: 1 }), isLocal };
}
