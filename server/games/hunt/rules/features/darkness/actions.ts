/** What a player can do about the dark. */
import type { Action, Reaction } from '../../actions/action.ts';
import { type Command, done, type Response, refused } from '../../actions/action.ts';
import { take } from '../../actions/carrying.ts';
import { canSee, settingsOf, visitorsHere } from '../../feature.ts';
import type { Thing } from '../../house/content.ts';
import type { Verb } from '../../parser/grammar.ts';
import type { Game } from '../../run.ts';
import { describeRoom } from '../../world/describe.ts';
import { isCarried } from '../../world/items.ts';
import {
  flashlightOf,
  hasFlashlight,
  isFlashlightLyingHere,
  loadBatteries,
  reviveIfFlat,
  spareBatteries,
} from './light.ts';

export const LIGHT_VERBS: Record<string, Verb> = {
  turnOn: {
    patterns: [
      'lights|light|flashlight|torch on',
      'put on light|flashlight|torch',
      'put light|flashlight|torch on',
    ],
  },
  turnOff: { patterns: ['flashlight|torch off'] },
  shine: {
    patterns: [
      'shine|point|aim <object>',
      'shine|point|aim <object> at|on|in|into|onto <other>',
      'shine|point|aim <object> around',
      'shine at|on <other>',
      'shine',
    ],
    among: 'carried',
  },
  checkBattery: {
    patterns: [
      'battery|charge',
      'check|test battery|charge',
      'how much battery|charge',
      'how much battery|charge is left',
      'how much battery|charge do i have',
    ],
  },
  changeBatteries: {
    patterns: [
      'change|replace|reload|recharge|install|insert|fix|mend|repair|reset <object>',
      'change|replace|install|load|swap batteries|battery',
      'change|replace|install|load batteries|battery in|into <object>',
      'reload|recharge',
    ],
  },
  adjustEyes: {
    patterns: [
      'adjust|squint|grope',
      'feel|grope|fumble around|about',
      'adjust eyes',
      'let eyes adjust',
      'let your eyes adjust',
      'wait for eyes to adjust',
    ],
  },
};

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
function turnOn(game: Game, { object }: Pick<Command, 'object'>): Response {
  if (object?.replies.turnOn) return done(object.replies.turnOn);
  return wielding(game, object, () => switchOn(game));
}

function turnOff(game: Game, { object }: Command): Response {
  const { flashlight } = game.run.living;
  return wielding(game, object, () => {
    if (!flashlight.on) return done(`The ${flashlightOf(game).name} is already off.`);
    flashlight.on = false;
    const dark = canSee(game) ? '' : ' The dark has been waiting.';
    return { ...done(`Click.${dark}`), sound: 'click' };
  });
}

/** Aimed at nothing in particular, it finds whoever here would mind. */
function shine(game: Game, { object, other }: Command): Response {
  return wielding(game, object, () => {
    const target = visitorsHere(game).find(
      ({ thing, dazzle }) => dazzle && (!other || thing.id === other.id),
    );
    if (target?.dazzle) return target.dazzle();
    const response = switchOn(game);
    if (!other || response.outcome !== 'done') return response;
    const stock = `You give the ${other.name} a moment in the spotlight.`;
    return { ...response, text: other.replies.shine ?? stock };
  });
}

function checkBattery(game: Game): Response {
  if (!hasFlashlight(game)) return refused('You are carrying nothing that runs on batteries.');
  return done(`The ${flashlightOf(game).name} is at ${game.run.living.flashlight.percent}%.`);
}

function changeBatteries(game: Game, { object }: Pick<Command, 'object'>): Response {
  const { content, run } = game;
  const flashlight = flashlightOf(game);
  const isSpare =
    object !== undefined && settingsOf(content.house, 'darkness').batteries.includes(object.id);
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
function adjustEyes(game: Game): Response {
  if (canSee(game)) return refused('You can see all that you would want to, and more.');
  game.run.living.eyesAdjusted = true;
  const effortSeconds = settingsOf(game.content.house, 'darkness').adjustEyesSeconds;
  const wait = `You stand very still for ${effortSeconds} seconds, and the dark grows edges.`;
  return { ...done(`${wait}\n${describeRoom(game)}`), effortSeconds };
}

const handleFlashlight: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const flashlight = flashlightOf(game);
  const { on, percent } = game.run.living.flashlight;
  if (object && settingsOf(game.content.house, 'darkness').batteries.includes(object.id)) {
    const isLoading = verb === 'use' || (verb === 'put' && other === flashlight);
    return isLoading ? changeBatteries(game, command) : undefined;
  }
  if (object !== flashlight) return undefined;
  if (verb === 'examine') {
    return done(`${flashlight.description} It is ${on ? 'on' : 'off'}, at ${percent}%.`);
  }
  // Somebody in the dark wants to see, and has not chosen to scare anything.
  const isGroping = !canSee(game) && !other && (verb === 'use' || !hasFlashlight(game));
  if (isGroping && ['use', 'take'].includes(verb)) {
    return { ...turnOn(game, command), outcome: hasFlashlight(game) ? 'done' : 'refused' };
  }
  return verb === 'use' ? shine(game, command) : undefined;
};

const grope: Reaction = (game, { verb, object }) => {
  if (verb !== 'search' || object || canSee(game)) return undefined;
  if (!isFlashlightLyingHere(game)) return adjustEyes(game);
  return turnOn(game, { object: flashlightOf(game) });
};

export const LIGHT_ACTIONS: Record<string, Action> = {
  turnOn,
  turnOff,
  lightsOff: turnOff,
  shine,
  checkBattery,
  changeBatteries,
  adjustEyes,
};

export const LIGHT_REACTIONS = [handleFlashlight, grope];
