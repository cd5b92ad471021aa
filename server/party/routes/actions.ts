import type { FastifyInstance, preHandlerAsyncHookHandler } from 'fastify';
import { z } from 'zod';
import { oneOf, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { Refusal } from '../../platform/refusal.ts';
import { HostPowers } from '../host.ts';
import type { Rooms } from '../rooms.ts';
import { memberPosts, membershipOf, type PartyServices } from './membership.ts';

const readyForm = z.object({ ready: trueOrFalse('Ready') });
const nameForm = z.object({ name: z.string() });
const chatForm = z.object({ message: z.string() });
const planForm = z.object({ length: oneOf('The night', ['short', 'long', 'none']) });
const memberForm = z.object({ member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER) });
const removeBotForm = z.object({ bot: wholeNumber('The bot', 1, Number.MAX_SAFE_INTEGER) });
/** Its other fields are the activity's to read. */
const settingsForm = z.looseObject({ listed: trueOrFalse('Listed').exactOptional() });

/** The forms that a room's members post. */
export async function actionRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  lobbyActions(app, services);
  hostActions(app, services);
  roundActions(app, services);
}

function lobbyActions(app: FastifyInstance, { rooms, players }: PartyServices): void {
  const post = memberPosts(app, rooms);

  post('ready', ({ room, member }, { body }) => {
    const { ready } = readFields(readyForm, body);
    room.setReady(member, ready);
    return ready ? 'You are ready.' : 'You are not ready.';
  });

  post('seat', ({ room, member }) => {
    room.sit(member);
    return `You have a ${room.words.seat}.`;
  });

  post('sit-out', ({ room, member }) => {
    room.sitOut(member);
    return 'You are sitting out.';
  });

  post('name', ({ room, member }, request) => {
    if (member.alias) throw new Refusal('forbidden', 'The host chooses your name in this party.');
    request.player = players.rename(playerOf(request), readFields(nameForm, request.body).name);
    const news = `You are now ${request.player.name}.`;
    if (!room.round?.holdsNameOf(member)) return news;
    return `${news} The others will see it when the ${room.words.round} ends.`;
  });

  const messages = app.rate({ of: 'messages', seconds: 10, perPlayer: 20 });

  post(
    'chat',
    ({ room, member }, { body }) => {
      room.say(member, readFields(chatForm, body).message);
      return 'Sent.';
    },
    { preHandler: messages.spend },
  );
}

/** What a host types may be a secret code, and the answer shows whether it is a right one. */
function limitTypedSettings(app: FastifyInstance, rooms: Rooms): preHandlerAsyncHookHandler {
  const rate = app.rate({ of: 'typed settings', seconds: 60, perPlayer: 30, perAddress: 200 });
  const dials = rooms.activities.flatMap((game) => game.dials(game.settings.parse({})));
  const typedNames = dials.filter(({ choices }) => choices.length === 0).map(({ name }) => name);
  const isOffered = (name: string, value: unknown): boolean =>
    dials.some((dial) => dial.name === name && dial.choices.some(([choice]) => choice === value));

  return async (request, reply) => {
    const fields = settingsForm.safeParse(request.body).data ?? {};
    const isTyped = typedNames.some((name) => name in fields && !isOffered(name, fields[name]));
    if (isTyped) await rate.spend(request, reply);
  };
}

function hostActions(app: FastifyInstance, { rooms, clock }: PartyServices): void {
  const post = memberPosts(app, rooms);

  post('start', async ({ room, member }) => {
    await new HostPowers(room, member).start();
    return room.words.started;
  });

  post(
    'settings',
    ({ room, member }, { body }) => {
      const { listed, ...fields } = readFields(settingsForm, body);
      new HostPowers(room, member).configure(fields, listed);
      return 'The rules are set.';
    },
    { preHandler: limitTypedSettings(app, rooms) },
  );

  post('bots', ({ room, member }, { body }) => {
    const bots = room.programme.activity?.table?.bots;
    if (!bots) throw new Refusal('conflict', 'This game has no bots.');
    const { skill } = readFields(z.object({ skill: oneOf('The skill', bots.skills) }), body);
    new HostPowers(room, member).addBot(skill);
    return `A bot has taken a ${room.words.seat}.`;
  });

  post('bots/remove', ({ room, member }, { body }) => {
    new HostPowers(room, member).removeBot(readFields(removeBotForm, body).bot);
    return 'The bot has gone.';
  });

  post('plan', ({ room, member }, { body }) => {
    const { length } = readFields(planForm, body);
    new HostPowers(room, member).followPlan(length === 'none' ? undefined : length);
    return length === 'none' ? 'You choose each round.' : 'The night is planned.';
  });

  post('end-round', async ({ room, member }) => {
    await new HostPowers(room, member).endRound();
    return `The ${room.words.round} is over.`;
  });

  post('next', ({ room, member }) => {
    new HostPowers(room, member).moveOn();
    return 'Choose the next round.';
  });

  post('pause-all', async ({ room, member }) => {
    await new HostPowers(room, member).setPaused(true);
    return 'Everyone is paused.';
  });

  post('resume-all', async ({ room, member }) => {
    await new HostPowers(room, member).setPaused(false);
    return 'Play goes on.';
  });

  post('more-time', async ({ room, member }, { body }) => {
    await new HostPowers(room, member).giveTime(readFields(memberForm, body).member);
    return 'They have another minute.';
  });

  post('host', ({ room, member }, { body }) => {
    new HostPowers(room, member).handOver(readFields(memberForm, body).member);
    return 'You have handed over.';
  });

  app.post('/rooms/:code/finish', (request, reply) => {
    const { room, member } = membershipOf(request, rooms);
    new HostPowers(room, member).finishNight(clock.now());
    return reply.goTo(`/nights/${room.night.id}`);
  });

  post('kick', ({ room, member }, { body }) => {
    new HostPowers(room, member).kick(readFields(memberForm, body).member);
    return 'They have been removed.';
  });
}

function roundActions(app: FastifyInstance, { rooms }: PartyServices): void {
  const post = memberPosts(app, rooms);

  post('again', async ({ room, member }) => {
    await room.runner.playAgain(member);
    return 'You are ready.';
  });

  post('lobby', ({ room, member }) => {
    room.runner.leaveResults(member);
    return 'Back in the lobby.';
  });

  // Games may share a name, such as `pause`, so the room says whose action is meant.
  for (const name of new Set(rooms.activities.flatMap(({ actions }) => Object.keys(actions)))) {
    post(name, async ({ room, member }, { body }) => {
      const action = room.activity?.actions[name];
      if (!action) throw new Refusal('missing', 'That is not a part of this game.');
      await action.act(room.runner.sessionInPlay(), member, body);
      return action.news;
    });
  }
}
