import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { BOT_SKILLS } from '../../games/lights-out/bots/bot.ts';
import { MATCH } from '../../games/lights-out/tuning.ts';
import { playerOf } from '../../plugins/player-cookie.ts';
import type { Services } from '../../services.ts';
import { oneOf, readFields, wholeNumber } from '../fields.ts';
import { acknowledge, visitOf } from './visit.ts';

const readyForm = z.object({ ready: oneOf('Ready', ['true', 'false']) });
const nameForm = z.object({ name: z.string() });
const chatForm = z.object({ message: z.string() });
const kickForm = z.object({ member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER) });
const addBotForm = z.object({ skill: oneOf('The skill', BOT_SKILLS) });
const removeBotForm = z.object({ bot: wholeNumber('The bot', 1, Number.MAX_SAFE_INTEGER) });
const settingsForm = z.object({
  lives: wholeNumber('Lives', MATCH.lives.min, MATCH.lives.max),
  minutes: wholeNumber('Minutes', MATCH.minutes.min, MATCH.minutes.max),
});

export async function lobbyRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, players } = services;

  app.post('/rooms/:code/ready', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    const ready = readFields(readyForm, request.body).ready === 'true';
    room.setReady(member, ready);
    return acknowledge(reply, room, ready ? 'You are ready.' : 'You are not ready.');
  });

  app.post('/rooms/:code/seat', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.sit(member);
    return acknowledge(reply, room, 'You have a bunk.');
  });

  app.post('/rooms/:code/name', (request, reply) => {
    const { room } = visitOf(request, rooms);
    request.player = players.rename(playerOf(request), readFields(nameForm, request.body).name);
    return acknowledge(reply, room, `You are now ${request.player.name}.`);
  });

  app.post('/rooms/:code/chat', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.say(member, readFields(chatForm, request.body).message);
    return acknowledge(reply, room, 'Sent.');
  });

  app.post('/rooms/:code/settings', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.configure(member, { ...room.settings, ...readFields(settingsForm, request.body) });
    return acknowledge(reply, room, 'The rules are set.');
  });

  app.post('/rooms/:code/bots', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.addBot(member, readFields(addBotForm, request.body).skill);
    return acknowledge(reply, room, 'A bot has taken a bunk.');
  });

  app.post('/rooms/:code/bots/remove', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.removeBot(member, readFields(removeBotForm, request.body).bot);
    return acknowledge(reply, room, 'The bot has gone.');
  });

  app.post('/rooms/:code/kick', (request, reply) => {
    const { room, member } = visitOf(request, rooms);
    room.kick(member, readFields(kickForm, request.body).member);
    return acknowledge(reply, room, 'They have been removed.');
  });
}
