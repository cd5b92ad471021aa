import type { Thing } from '../content/content.ts';
import { hint } from '../hints/hint.ts';
import type { ParsedCommand } from '../parser/reading.ts';
import type { Game } from '../run.ts';
import { type Action, type Response, withObject } from './action.ts';
import { answer, restateLock } from './answering.ts';
import { howTo, lookToward, whereIs } from './asking.ts';
import { drop, put, take } from './carrying.ts';
import { rewardingCuriosity } from './curiosity.ts';
import { devour, eat, orOfferToEat } from './eating.ts';
import { give } from './giving.ts';
import { adjustEyes, changeBatteries, checkBattery, shine, turnOff, turnOn } from './lighting.ts';
import { examine, examineAll, look, lookInside, openOrRead } from './looking.ts';
import { pursue } from './meeting.ts';
import { goBack, goHome, goIn, goThrough, leave, travel } from './moving.ts';
import { close, unlock, use } from './opening.ts';
import { inLivingHouse } from './reactions.ts';
import { offerRestart, restart, undo } from './rewinding.ts';
import { load, overwrite, save, saves } from './saving.ts';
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
  leave,
  look,
  lookToward,
  where: whereIs,
  howTo,
  examine: withObject(examine),
  examineAll,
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
  use: orFollow(orOfferToEat(withObject(use))),
  eat: withObject(eat),
  devour: withObject(devour),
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
  restart: offerRestart,
  reallyRestart: restart,
  save,
  overwrite,
  load,
  saves,
};

export function act(game: Game, { objects, ...command }: ParsedCommand<Thing>): Response {
  const action = inLivingHouse(rewardingCuriosity(ACTIONS[command.verb] ?? stockReply));
  if (objects.length <= 1) return action(game, { ...command, object: objects[0] });

  const { room } = game.run;
  const responses: Response[] = [];
  for (const object of objects) {
    responses.push(action(game, { ...command, object }));
    if (responses.at(-1)?.choices || game.run.room !== room) break;
  }
  const choices = responses.at(-1)?.choices;
  const anyDone = responses.some(({ outcome }) => outcome === 'done');
  return {
    outcome: choices ? 'question' : anyDone ? 'done' : 'refused',
    text: [...new Set(responses.map(({ text }) => text))].join('\n'),
    effortSeconds: responses.reduce((sum, { effortSeconds = 0 }) => sum + effortSeconds, 0),
    sound: responses.find(({ sound }) => sound)?.sound,
    choices,
  };
}
