import type { Viewer } from '../protocol/arena-game.ts';
import type { Signer } from './signer.ts';

export const TICKET_LIFE_MS = 10_000;

/** The portal's word that whoever bears it may open one socket, as one viewer of one arena. */
export interface Ticket {
  socket: string;
  arena: string;
  viewer: Viewer;
  isRateLimited: boolean;
  /** On the node's own clock. */
  deadlineMs: number;
}

/** The websocket address at which a node, whose own address is `url`, takes the ticket. */
export function ticketedUrl(signer: Signer, node: string, url: string, ticket: Ticket): string {
  const signed = signer.sign(placeOf(node), Buffer.from(JSON.stringify(ticket)));
  return `${url.replace(/^http/, 'ws')}?ticket=${signed.toString('base64url')}`;
}

/** The ticket in a request's target, if it was made for this node. It may be spent or out of date. */
export function ticketIn(signer: Signer, node: string, target: string): Ticket | undefined {
  const text = new URLSearchParams(target.split('?')[1]).get('ticket') ?? '';
  const body = signer.verify(placeOf(node), Buffer.from(text, 'base64url'));
  return body && JSON.parse(body.toString());
}

function placeOf(node: string): string {
  return `ticket:${node}`;
}
