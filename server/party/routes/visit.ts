import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { readFields } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Member } from '../members.ts';
import type { Room } from '../room.ts';
import type { Rooms } from '../rooms.ts';

const codeInPath = z.object({ code: z.string() });

export interface Visit {
  room: Room;
  member: Member;
}

export function codeOf(request: FastifyRequest): string {
  return readFields(codeInPath, request.params).code;
}

/** The room in the address and the caller's place in it. Any request is a sign of life. */
export function visitOf(request: FastifyRequest, rooms: Rooms): Visit {
  const room = rooms.lookUp(codeOf(request));
  const member = room.members.find(request.player?.id);
  if (!member) throw new Refusal('forbidden', `You are not in room ${room.code}. Join it first.`);
  room.presence.seen(member);
  return { room, member };
}

/**
 * htmx gets only a word for screen readers. The change itself comes down the page's socket, where
 * it cannot overtake a later one.
 */
export function acknowledge(reply: FastifyReply, room: Room, news: string): Promise<FastifyReply> {
  if (isHtmx(reply.request)) return reply.fragment('party/acknowledged', { news });
  return reply.goTo(`/rooms/${room.code}`);
}
