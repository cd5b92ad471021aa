import { here } from '../world/house.ts';
import { type Action, done, refused } from './action.ts';

/** What a verb with no action says: the thing's or the room's own line, or else the verb's. */
export const stockReply: Action = (game, { verb, object }) => {
  const { reply = '', replyAlone = reply, futile } = game.content.grammar.verbs[verb] ?? {};
  const particular = (object ?? here(game)).replies[verb];
  if (particular) return done(particular);
  const text = object ? reply.replaceAll('{object}', object.name) : replyAlone;
  return futile ? refused(text) : done(text);
};
