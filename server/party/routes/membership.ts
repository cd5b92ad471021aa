import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Portal } from '../../portal/portal.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';
import type { Member } from '../roster.ts';

export interface PartyServices extends Portal {
  rooms: Rooms;
}

export interface Membership {
  room: Room;
  member: Member;
}

/** Does what a member's form asks, and returns a few words that say so. */
type MemberAction = (membership: Membership, request: FastifyRequest) => string | Promise<string>;
type MemberPost = (name: string, act: MemberAction, options?: RouteShorthandOptions) => void;

const codeInPath = z.object({ code: z.string() });
const acknowledgement = template<{ news: string }>('party/acknowledged');

export function codeOf(request: FastifyRequest): string {
  return readFields(codeInPath, request.params).code;
}

/** The room in the address and the caller's place in it. Any request is a sign of life. */
export function membershipOf(request: FastifyRequest, rooms: Rooms): Membership {
  const room = rooms.lookUp(codeOf(request));
  const member = room.roster.find(request.player?.id);
  if (!member) throw new Refusal('forbidden', `You are not in room ${room.code}. Join it first.`);
  room.presence.seen(member);
  return { room, member };
}

/** Gives a function that serves `POST /rooms/:code/` and a name, to the room's members. */
export function memberPosts(app: FastifyInstance, rooms: Rooms): MemberPost {
  return (name, act, options = {}) =>
    app.post(`/rooms/:code/${name}`, options, async (request, reply) => {
      const membership = membershipOf(request, rooms);
      return acknowledge(reply, membership, await act(membership, request));
    });
}

/**
 * htmx gets only a word for screen readers. The change itself comes down the page's socket, where
 * it cannot overtake a later one.
 */
function acknowledge(
  reply: FastifyReply,
  { room, member }: Membership,
  news: string,
): Promise<FastifyReply> {
  if (isHtmx(reply.request)) return reply.fragment(acknowledgement, { news });
  return reply.goTo(room.pathFor(member));
}
