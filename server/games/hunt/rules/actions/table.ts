import { askFeatures } from '../feature.ts';
import type { Game } from '../run.ts';
import { here } from '../world/rooms.ts';
import type { Command } from './action.ts';
import {
  type Action,
  done,
  type Order,
  type Response,
  refused,
  type Stakes,
  withObject,
} from './action.ts';
import { answer, restateLock } from './answering.ts';
import { howTo, lookToward, whereIs } from './asking.ts';
import { drop, put, take } from './carrying.ts';
import { eat, eatStakes, orEat } from './eating.ts';
import { examine, examineAll, look, lookInside, openOrRead } from './looking.ts';
import { goBack, goHome, goIn, goOut, goThrough, homeStakes, orFollow, travel } from './moving.ts';
import { close, unlock, use } from './opening.ts';
import { photo } from './photos.ts';
import {
  easy,
  easyStakes,
  offerOfEasy,
  restart,
  restartStakes,
  undo,
  undoStakes,
} from './rewinding.ts';
import {
  deleteSave,
  deleteStakes,
  load,
  loadStakes,
  overwrite,
  overwriteStakes,
  save,
  saveStakes,
  saves,
} from './saving.ts';
import { disturb, findEgg, search } from './searching.ts';
import { exits, hint, inventory, list, map, pause, score, time } from './status.ts';
import { give, giveStakes, meetVisitor } from './visitors.ts';
import { offerItem, takeStep } from './working.ts';

/** What a verb with no action says: the thing's or the room's own line, or else the verb's. */
const stockReply: Action = (game, { verb, object }) => {
  const { reply = '', replyAlone = reply, futile } = game.content.grammar.verbs[verb] ?? {};
  const particular = (object ?? here(game)).replies[verb];
  if (particular) return done(particular);
  const text = object ? reply.replaceAll('{object}', () => object.name) : replyAlone;
  return futile ? refused(text) : done(text);
};

const RACE_HELP = [
  'Be first to find everything on your [list|list] and [go home|go home].',
  'Move with n, s, e, w, u and d, or “go to” a room you know. Examine (x), search, open and take things. At a lock, type the code or the answer. Chain commands: “open box then take all”.',
  'Also: [look|look], [inventory|inventory], [map|map], [score|score], [hint|hint] and [photo|photo].',
  'Everyone has the same clock. Walking and searching are free, but hints and mistakes can cost you seconds, and eating buys none.',
];

/** The usual help offers much that a race does without. */
const help: Action = (game, command) => {
  const lines = game.run.race ? RACE_HELP : [stockReply(game, command).text, ...offerOfEasy(game)];
  return done(lines.join('\n'));
};

/** By verb, as named in the parser's vocabulary. A verb that is not here gives its stock reply. */
const ACTIONS: Readonly<Record<string, Action>> = {
  go: travel('walk'),
  run: travel('run'),
  sneak: travel('sneak'),
  goBack: goBack('walk'),
  runBack: goBack('run'),
  sneakBack: goBack('sneak'),
  goIn,
  goOut,
  goThrough: orFollow(withObject(goThrough)),
  climb: orFollow(stockReply),
  goHome,
  quit: goHome,
  look,
  lookToward,
  where: whereIs,
  howTo,
  examine: withObject(examine),
  examineAll: (game) => examineAll(game, []),
  lookInside: withObject(lookInside),
  search,
  answer,
  aboutLocks: restateLock,
  stumped: restateLock,
  hint,
  take: orFollow(withObject(take)),
  drop: withObject(drop),
  put: withObject(put),
  open: withObject(openOrRead),
  close: withObject(close),
  unlock: withObject(unlock),
  use: orFollow(orEat(withObject(use))),
  eat: withObject(eat),
  give,
  inventory,
  list,
  exits,
  map,
  score,
  time,
  pause,
  undo,
  restart,
  easy,
  help,
  save,
  overwrite,
  load,
  deleteSave,
  saves,
  photo,
};

/** "Use" is too vague a word to swallow something on. With somebody named, it is an offer. */
const useStakes: Stakes = (game, order) => {
  if (order.other) return giveStakes(game, order);
  const stake = eatStakes(game, order);
  return stake && { ...stake, alwaysAsks: true };
};

/** The verbs that exist to do something that cannot be taken back. `perform` asks first. */
export const STAKES: Readonly<Record<string, Stakes>> = {
  goHome: homeStakes,
  quit: homeStakes,
  eat: eatStakes,
  use: useStakes,
  give: giveStakes,
  undo: undoStakes,
  restart: restartStakes,
  easy: easyStakes,
  save: saveStakes,
  overwrite: overwriteStakes,
  load: loadStakes,
  deleteSave: deleteStakes,
};

export function act(game: Game, { objects, ...command }: Order): Response {
  // Its objects are the things to leave out.
  if (command.verb === 'examineAll') return examineAll(game, objects);
  if (objects.length <= 1) return actOnOne(game, { object: objects[0], ...command });

  const { room } = game.run;
  const responses: Response[] = [];
  for (const object of objects) {
    responses.push(actOnOne(game, { object, ...command }));
    if (game.run.room !== room) break;
  }
  const anyDone = responses.some(({ outcome }) => outcome === 'done');
  return {
    outcome: anyDone ? 'done' : 'refused',
    text: [...new Set(responses.map(({ text }) => text))].join('\n'),
    effortSeconds: responses.reduce((sum, { effortSeconds = 0 }) => sum + effortSeconds, 0),
    isPenalty: responses.some(({ isPenalty }) => isPenalty),
    sound: responses.find(({ sound }) => sound)?.sound,
  };
}

/** The house's features have the first say, then anything special to the thing, then the verb. */
function actOnOne(game: Game, command: Command): Response {
  const { content } = game;
  const ofFeatures = content.features.map((feature) => feature.reactions ?? []);
  for (const reactions of [...ofFeatures, [offerItem, meetVisitor, takeStep, findEgg, disturb]]) {
    for (const reaction of reactions) {
      const response = reaction(game, command);
      if (response) return response;
    }
  }
  const action = askFeatures(content, ({ actions }) => actions?.[command.verb]);
  return (action ?? ACTIONS[command.verb] ?? stockReply)(game, command);
}
