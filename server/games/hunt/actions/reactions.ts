/** Where the living house answers an ordinary verb in its own way. */
import { canSee, flashlightOf, hasFlashlight, isFlashlightLyingHere } from '../living/light.ts';
import { restorePower } from '../living/power.ts';
import { thiefOf } from '../living/rats.ts';
import { waysToScare } from '../living/thieving.ts';
import { visitorsHere } from '../living/visitors.ts';
import { heldExit, secondsHeld } from '../living/wind.ts';
import type { Game } from '../run.ts';
import { type Action, type Command, done, type Response, refused } from './action.ts';
import { give } from './giving.ts';
import { adjustEyes, changeBatteries, shine, turnOn } from './lighting.ts';

type Reaction = (game: Game, command: Command) => Response | undefined;

const guardLoot: Reaction = (game, { verb, object, other }) => {
  const loot = [object, other].find((thing) => thing && thiefOf(game, thing.id));
  if (!loot || verb === 'examine') return undefined;
  const ways = `You could [offer it a swap|trade], follow it home, or ${waysToScare(game)}.`;
  return { ...refused(`You pull. The rat pulls harder. ${ways}`), sound: 'squeak' };
};

const meetVisitor: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const visitors = visitorsHere(game);
  if (verb === 'use' && visitors.some(({ thing }) => thing === other)) return give(game, command);
  const isTalk = ['talk', 'ask', 'hello', 'answer'].includes(verb);
  const visitor = visitors.find(({ thing }) => (object ? thing === object : verb === 'talk'));
  if (!visitor || !(isTalk || verb === 'examine')) return undefined;
  const { thing, news = '', kind } = visitor;
  if (isTalk) return done(`${thing.replies.talk ?? ''}\n${news}`);
  if (kind === 'rat' && !canSee(game)) return done('Warm, bristly, and examining you back.');
  return done(`${thing.description}\n${news}`);
};

const handleFlashlight: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const flashlight = flashlightOf(game);
  const { on, percent } = game.run.living.flashlight;
  if (object && game.content.gameData.light.batteries.includes(object.id)) {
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

const mendFuse: Reaction = (game, { verb, object }) => {
  const { content, run } = game;
  const { room, fixture, verbs } = content.gameData.events.powerCut.fuse;
  if (run.room !== room || object?.name !== fixture || !verbs.includes(verb)) return undefined;
  if (run.living.power !== 'cut')
    return refused('You try a switch. Far below, something says “Oi.”');
  return { ...done(`You throw the big switch. ${restorePower(game)}`), sound: 'power' };
};

const waitOutWind: Reaction = (game, { verb }) => {
  const { run } = game;
  const exit = verb === 'wait' && heldExit(game);
  if (!exit) return undefined;
  const effortSeconds = secondsHeld(run, run.room, exit.to);
  return { ...done('You wait for the wind to run out of breath.'), effortSeconds };
};

const REACTIONS = [guardLoot, handleFlashlight, meetVisitor, grope, mendFuse, waitOutWind];

export function inLivingHouse(action: Action): Action {
  return (game, command) => {
    for (const reaction of REACTIONS) {
      const response = reaction(game, command);
      if (response) return response;
    }
    return action(game, command);
  };
}
