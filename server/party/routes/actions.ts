import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { Refusal } from '../../platform/refusal.ts';
import { HostPowers } from '../host.ts';
import { memberPosts, type PartyServices } from './membership.ts';

const readyForm = z.object({ ready: trueOrFalse('Ready') });
const nameForm = z.object({ name: z.string() });
const chatForm = z.object({ message: z.string() });
const kickForm = z.object({ member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER) });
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

  post('name', ({ room, member }, request) => {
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

function hostActions(app: FastifyInstance, { rooms }: PartyServices): void {
  const post = memberPosts(app, rooms);

  post('start', async ({ room, member }) => {
    await new HostPowers(room, member).start();
    return room.words.started;
  });

  post('settings', ({ room, member }, { body }) => {
    const { listed, ...fields } = readFields(settingsForm, body);
    new HostPowers(room, member).configure(fields, listed);
    return 'The rules are set.';
  });

  post('bots', ({ room, member }, { body }) => {
    const { bots, look } = room.activity;
    if (!bots) throw new Refusal('conflict', `${look.game.title} has no bots.`);
    const { skill } = readFields(z.object({ skill: oneOf('The skill', bots.skills) }), body);
    new HostPowers(room, member).addBot(skill);
    return `A bot has taken a ${room.words.seat}.`;
  });

  post('bots/remove', ({ room, member }, { body }) => {
    new HostPowers(room, member).removeBot(readFields(removeBotForm, body).bot);
    return 'The bot has gone.';
  });

  post('kick', ({ room, member }, { body }) => {
    new HostPowers(room, member).kick(readFields(kickForm, body).member);
    return 'They have been removed.';
  });
}

function roundActions(app: FastifyInstance, { rooms }: PartyServices): void {
  const post = memberPosts(app, rooms);

  post('again', async ({ room, member }) => {
    await room.playAgain(member);
    return 'You are ready.';
  });

  post('lobby', ({ room, member }) => {
    room.leaveResults(member);
    return 'Back in the lobby.';
  });

  // Games may share a name, such as `pause`, so the room says whose action is meant.
  for (const name of new Set(rooms.activities.flatMap(({ actions }) => Object.keys(actions)))) {
    post(name, async ({ room, member }, { body }) => {
      const { actions, look } = room.activity;
      const action = actions[name];
      if (!action) throw new Refusal('missing', `That is not a part of ${look.game.title}.`);
      await action.act(room.sessionInPlay(), member, body);
      return action.news;
    });
  }
}
