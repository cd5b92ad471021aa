import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { BOT_SKILLS } from '../../games/lights-out/rules/bots/bot.ts';
import { MATCH } from '../../games/lights-out/rules/tuning.ts';
import { oneOf, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import type { Services } from '../../main/services.ts';
import { HostPowers } from '../host.ts';
import { acknowledge, visitOf } from './visit.ts';

const kickForm = z.object({ member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER) });
const addBotForm = z.object({ skill: oneOf('The skill', BOT_SKILLS) });
const removeBotForm = z.object({ bot: wholeNumber('The bot', 1, Number.MAX_SAFE_INTEGER) });
const settingsForm = z.object({
  lives: wholeNumber('Lives', MATCH.lives.min, MATCH.lives.max).exactOptional(),
  minutes: wholeNumber('Minutes', MATCH.minutes.min, MATCH.minutes.max).exactOptional(),
  counselor: trueOrFalse('The Counselor').exactOptional(),
  powerUps: trueOrFalse('Power-ups').exactOptional(),
  listed: trueOrFalse('Listed').exactOptional(),
});

export async function hostRoutes(app: FastifyInstance, { rooms }: Services): Promise<void> {
  function post(name: string, news: string, act: (host: HostPowers, body: unknown) => void): void {
    app.post(`/rooms/:code/${name}`, (request, reply) => {
      const { room, member } = visitOf(request, rooms);
      act(new HostPowers(room, member), request.body);
      return acknowledge(reply, room, news);
    });
  }

  post('start', 'Lights out!', (host) => host.start());
  post('settings', 'The rules are set.', (host, body) =>
    host.configure(readFields(settingsForm, body)),
  );
  post('bots', 'A bot has taken a bunk.', (host, body) =>
    host.addBot(readFields(addBotForm, body).skill),
  );
  post('bots/remove', 'The bot has gone.', (host, body) =>
    host.removeBot(readFields(removeBotForm, body).bot),
  );
  post('kick', 'They have been removed.', (host, body) =>
    host.kick(readFields(kickForm, body).member),
  );
}
