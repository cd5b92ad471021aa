import type { Thing } from '../content/content.ts';
import {
  canSee,
  flashlightOf,
  hasFlashlight,
  loadBatteries,
  reviveIfFlat,
  spareBatteries,
} from '../living/light.ts';
import { ratsHere } from '../living/rats.ts';
import type { Game } from '../run.ts';
import { describeRoom } from '../world/describe.ts';
import { isCarried } from '../world/places.ts';
import { type Command, done, type Response, refused } from './action.ts';
import { take } from './carrying.ts';
import { dazzle } from './scaring.ts';

/** Picks the flashlight up first, and describes the room if the player could not see it before. */
function wielding(game: Game, thing: Thing | undefined, action: () => Response): Response {
  const flashlight = flashlightOf(game);
  if (thing && thing !== flashlight) return refused(`You find no switch on the ${thing.name}.`);
  if (!thing && !hasFlashlight(game)) return refused('You have nothing to make a light with.');
  const couldSee = canSee(game);
  const taking = hasFlashlight(game) ? undefined : take(game, flashlight);
  if (taking && taking.outcome !== 'done') return taking;
  const response = action();
  const text = `${taking?.text ?? ''} ${response.text}`.trim();
  if (couldSee || !canSee(game)) return { ...response, text };
  return { ...response, text: `${text}\n${describeRoom(game)}` };
}

function switchOn(game: Game): Response {
  const { flashlight } = game.run.living;
  const { name } = flashlightOf(game);
  if (flashlight.on) return done(`The ${name} is already on, at ${flashlight.percent}%.`);
  flashlight.on = true;
  const battery = reviveIfFlat(game);
  if (!flashlight.on) return refused(battery);
  return { ...done(`${battery} Click. The shadows take one step back.`.trim()), sound: 'click' };
}

/** Light alone scares nothing, so this never costs Pacifist. */
export function turnOn(game: Game, { object }: Pick<Command, 'object'>): Response {
  if (object?.replies.turnOn) return done(object.replies.turnOn);
  return wielding(game, object, () => switchOn(game));
}

export function turnOff(game: Game, { object }: Command): Response {
  const { flashlight } = game.run.living;
  return wielding(game, object, () => {
    if (!flashlight.on) return done(`The ${flashlightOf(game).name} is already off.`);
    flashlight.on = false;
    const dark = canSee(game) ? '' : ' The dark has been waiting.';
    return { ...done(`Click.${dark}`), sound: 'click' };
  });
}

/** Scares a rat if it is aimed at one, or if there is one here and it is aimed at nothing else. */
export function shine(game: Game, { object, other }: Command): Response {
  return wielding(game, object, () => {
    if (ratsHere(game).some(({ thing }) => !other || thing.id === other.id)) return dazzle(game);
    const response = switchOn(game);
    if (!other || response.outcome !== 'done') return response;
    const stock = `You give the ${other.name} a moment in the spotlight.`;
    return { ...response, text: other.replies.shine ?? stock };
  });
}

export function checkBattery(game: Game): Response {
  if (!hasFlashlight(game)) return refused('You are carrying nothing that runs on batteries.');
  return done(`The ${flashlightOf(game).name} is at ${game.run.living.flashlight.percent}%.`);
}

export function changeBatteries(game: Game, { object }: Pick<Command, 'object'>): Response {
  const { content, run } = game;
  const flashlight = flashlightOf(game);
  const isSpare = object !== undefined && content.gameData.light.batteries.includes(object.id);
  if (object && !isSpare && object !== flashlight) {
    return refused(`The ${object.name} will do as it is.`);
  }
  if (!isCarried(run, flashlight.id)) return refused('You have nothing to put batteries in.');
  const spares = isSpare ? object.id : spareBatteries(game);
  if (!spares) return refused('You have no spare batteries. There must be some in the house.');
  if (run.living.flashlight.percent === 100) return refused('The batteries in it are still fresh.');
  loadBatteries(game, spares);
  return { ...done(`Fresh batteries. The ${flashlight.name} is at 100%.`), sound: 'click' };
}

/** The slow way to see in the dark, which is why a flat battery never loses a run by itself. */
export function adjustEyes(game: Game): Response {
  if (canSee(game)) return refused('You can see all that you would want to, and more.');
  game.run.living.eyesAdjusted = true;
  const effortSeconds = game.content.gameData.light.adjustEyesSeconds;
  const wait = `You stand very still for ${effortSeconds} seconds, and the dark grows edges.`;
  return { ...done(`${wait}\n${describeRoom(game)}`), effortSeconds };
}
