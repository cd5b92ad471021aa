import { type AddressInfo, BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import type { Config } from '../platform/config.ts';

export const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i;

/** No real one comes near this, and much more would not fit in a QR code. */
const MAX_ORIGIN_LENGTH = 300;

export function hasImpossibleOrigin({ protocol, host }: FastifyRequest): boolean {
  return `${protocol}://${host}`.length > MAX_ORIGIN_LENGTH;
}

/** For links to send to friends: the address that the visitor used, or else the machine's own. */
export function sharedOrigin(
  request: FastifyRequest,
  { publicUrl }: Config,
): { origin: string; isLocal: boolean } {
  // Such a request is refused, but the page that hands its form back may hold an invite.
  const { protocol, host, hostname } = hasImpossibleOrigin(request)
    ? { protocol: 'http', host: 'localhost', hostname: 'localhost' }
    : request;
  const used = `${protocol}://${host}`;
  const reachable =
    publicUrl ??
    (LOOPBACK.test(hostname) ? lanAddresses(request.server.server.address())[0]?.origin : used);
  return { origin: reachable ?? used, isLocal: !reachable };
}

/** A link to one of the arcade's pages, to copy or to scan. */
export interface Invite {
  link: string;
  qrSvg: string;
  /** The portal is closed to the network, so the link works on this computer alone. */
  isLocal: boolean;
}

export function inviteTo(path: string, request: FastifyRequest, config: Config): Invite {
  const { origin, isLocal } = sharedOrigin(request, config);
  const link = origin + path;
  return { link, qrSvg: renderSVG(link, { border: 3, pixelSize: 1 }), isLocal };
}

/** It lets a friend past the passcode too. Only for rooms: other links may be posted in public. */
export function inviteToRoom(code: string, request: FastifyRequest, config: Config): Invite {
  return inviteTo(`/rooms/${code}${request.server.passcodeQuery}`, request, config);
}

/** Adapters of VPNs, containers and virtual machines, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(br-|bridge|cni|docker|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)|hamachi|nordlynx|tailscale|virtualbox|vmware|vpn|wireguard|zerotier/i;
/** A tunnel has no hardware address, and Windows calls VirtualBox's adapter just "Ethernet 2". */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27)/i;

/** Private ranges, in the order that home routers favour them. */
const HOME_RANGES = [subnet('192.168.0.0', 16), subnet('10.0.0.0', 8), subnet('172.16.0.0', 12)];
/** What an adapter gives itself when no router answers. */
const SELF_ASSIGNED = subnet('169.254.0.0', 16);

interface LanAddress {
  origin: string;
  adapter: string;
}

/** Where others can find a server that listens on every interface, the home network first. */
export function lanAddresses(listening: AddressInfo | string | null): LanAddress[] {
  if (typeof listening === 'string' || !listening) return [];
  if (listening.address !== '0.0.0.0' && listening.address !== '::') return [];
  return Object.entries(networkInterfaces())
    .flatMap(([adapter, entries = []]) => entries.map((entry) => ({ ...entry, adapter })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map(({ address, adapter }) => ({ origin: `http://${address}:${listening.port}`, adapter }));
}

/** Lower is likelier to be the network that friends in the house are on. */
function rankOf({ adapter, address, mac }: NetworkInterfaceInfo & { adapter: string }): number {
  const isUnlikely =
    VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac) || SELF_ASSIGNED.check(address);
  const range = HOME_RANGES.findIndex((range) => range.check(address));
  const ranks = HOME_RANGES.length + 1;
  return (isUnlikely ? ranks : 0) + (range === -1 ? HOME_RANGES.length : range);
}

function subnet(address: string, prefix: number): BlockList {
  const list = new BlockList();
  list.addSubnet(address, prefix);
  return list;
}
