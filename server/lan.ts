import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Where the rest of the network finds a server that listens on every interface. */
export function lanOrigin(listening: AddressInfo | string | null): string | undefined {
  if (typeof listening === 'string' || !listening) return undefined;
  if (listening.address !== '0.0.0.0' && listening.address !== '::') return undefined;
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((entry) => entry?.family === 'IPv4' && !entry.internal);
  return outward && `http://${outward.address}:${listening.port}`;
}
