import type { FastifyInstance } from 'fastify';
import { acknowledge, type Visit, visitOf } from '../../../party/routes/visit.ts';
import type { GameServices } from '../../module.ts';

interface Action {
  act(visit: Visit): void | Promise<void>;
  news: string;
}

/** Each is a post with no fields, to `/rooms/:code/` and its name. */
const ACTIONS: Record<string, Action> = {
  pause: { act: ({ room, member }) => room.matchInPlay().openMenu(member), news: 'Menu open.' },
  resume: { act: ({ room, member }) => room.matchInPlay().closeMenu(member), news: 'Menu shut.' },
  quit: { act: ({ room, member }) => room.matchInPlay().quit(member), news: 'You have quit.' },
  skip: { act: ({ room, member }) => room.matchInPlay().skip(member), news: 'The match is over.' },
  again: { act: ({ room, member }) => room.playAgain(member), news: 'You are ready.' },
  lobby: { act: ({ room, member }) => room.leaveScoreboard(member), news: 'Back in the lobby.' },
};

export async function matchRoutes(app: FastifyInstance, { rooms }: GameServices): Promise<void> {
  for (const [name, { act, news }] of Object.entries(ACTIONS)) {
    app.post(`/rooms/:code/${name}`, async (request, reply) => {
      const visit = visitOf(request, rooms);
      await act(visit);
      return acknowledge(reply, visit.room, news);
    });
  }

  app.handOverSocket('/rooms/:code/socket', (request, upgrade) => {
    const { room, member } = visitOf(request, rooms);
    room.connectArena(member, upgrade);
  });
}
