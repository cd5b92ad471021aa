import { hint } from '../hints/hint.ts';
import type { Game } from '../run.ts';
import { type Action, type Order, type Response, type Stakes, withObject } from './action.ts';
import { answer, restateLock } from './answering.ts';
import { howTo, lookToward, whereIs } from './asking.ts';
import { drop, put, take } from './carrying.ts';
import { rewardingCuriosity } from './curiosity.ts';
import { eat, eatStakes, orEat } from './eating.ts';
import { give, giveStakes } from './giving.ts';
import { adjustEyes, changeBatteries, checkBattery, shine, turnOff, turnOn } from './lighting.ts';
import { examine, examineAll, look, lookInside, openOrRead } from './looking.ts';
import { pursue } from './meeting.ts';
import { goBack, goHome, goIn, goThrough, homeStakes, travel } from './moving.ts';
import { close, unlock, use } from './opening.ts';
import { inLivingHouse } from './reactions.ts';
import { restart, restartStakes, undo, undoStakes } from './rewinding.ts';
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
import { scare, shout } from './scaring.ts';
import { score } from './score.ts';
import { search } from './searching.ts';
import { exits, inventory, list, map, pause, time } from './status.ts';
import { stockReply } from './stock-reply.ts';
import { goOut, orFollow } from './ways.ts';

/** By verb, as named in commands.json. A verb that is not here gives its stock reply. */
export const ACTIONS: Readonly<Record<string, Action>> = {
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
  turnOn,
  turnOff,
  shine,
  checkBattery,
  changeBatteries,
  adjustEyes,
  shout,
  scare,
  give,
  pursue,
  inventory,
  list,
  exits,
  map,
  score,
  time,
  pause,
  undo,
  restart,
  save,
  overwrite,
  load,
  deleteSave,
  saves,
};

/** "Use" is too vague a word to swallow something on. With somebody named, it is an offer. */
const useStakes: Stakes = (game, order) => {
  if (order.other) return giveStakes(game, order);
  const stake = eatStakes(game, order);
  return stake && { ...stake, alwaysAsks: true };
};

/** The verbs that exist to do something that cannot be taken back. See gate.ts. */
export const STAKES: Readonly<Record<string, Stakes>> = {
  goHome: homeStakes,
  quit: homeStakes,
  eat: eatStakes,
  use: useStakes,
  give: giveStakes,
  undo: undoStakes,
  restart: restartStakes,
  save: saveStakes,
  overwrite: overwriteStakes,
  load: loadStakes,
  deleteSave: deleteStakes,
};

export function act(game: Game, { objects, ...command }: Order): Response {
  // Its objects are the things to leave out.
  if (command.verb === 'examineAll') return examineAll(game, objects);
  const action = inLivingHouse(rewardingCuriosity(ACTIONS[command.verb] ?? stockReply));
  if (objects.length <= 1) return action(game, { ...command, object: objects[0] });

  const { room } = game.run;
  const responses: Response[] = [];
  for (const object of objects) {
    responses.push(action(game, { ...command, object }));
    if (game.run.room !== room) break;
  }
  const anyDone = responses.some(({ outcome }) => outcome === 'done');
  return {
    outcome: anyDone ? 'done' : 'refused',
    text: [...new Set(responses.map(({ text }) => text))].join('\n'),
    effortSeconds: responses.reduce((sum, { effortSeconds = 0 }) => sum + effortSeconds, 0),
    sound: responses.find(({ sound }) => sound)?.sound,
  };
}
