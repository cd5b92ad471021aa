import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { codeIn } from '../room-code.ts';
import type { Rooms } from '../rooms.ts';

const withCode = z.object({ code: z.string() });

/**
 * Every route with a code shows whether its room exists, so they share one count of wrong codes.
 * Once that is spent a right code is refused too, or the refusal itself would give it away.
 */
export function limitGuesses(app: FastifyInstance, rooms: Rooms): void {
  const guesses = app.rate({ of: 'wrong room codes', seconds: 60, perPlayer: 20, perAddress: 200 });

  app.addHook('preValidation', async (request, reply) => {
    const typed = withCode.safeParse(request.params).data ?? withCode.safeParse(request.body).data;
    const code = typed && codeIn(typed.code);
    if (!code) return;
    const room = rooms.find(code);
    if (room?.members.find(request.player?.id)) return;
    await guesses.check(request, reply);
    if (!room) await guesses.spend(request, reply);
  });
}
