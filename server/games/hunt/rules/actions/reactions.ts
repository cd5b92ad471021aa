/** Where the living house answers an ordinary verb in its own way. */
import { canSee, flashlightOf, hasFlashlight, isFlashlightLyingHere } from '../living/light.ts';
import { restorePower } from '../living/power.ts';
import { heldExit, secondsHeld } from '../living/wind.ts';
import { type Action, done, type Reaction, refused } from './action.ts';
import { adjustEyes, changeBatteries, shine, turnOn } from './lighting.ts';
import { guardLoot, listenForRats, meetVisitor } from './meeting.ts';
import { heldByWind } from './moving.ts';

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

const waitOutWind: Reaction = (game, { verb, object }) => {
  const { run } = game;
  const exit = heldExit(game);
  if (!exit) return undefined;
  const effortSeconds = secondsHeld(run, run.room, exit.to);
  if (verb === 'open' && object && object === exit.door)
    return heldByWind(exit.direction, effortSeconds);
  if (verb !== 'wait') return undefined;
  return { ...done('You wait for the wind to run out of breath.'), effortSeconds };
};

const REACTIONS = [
  guardLoot,
  handleFlashlight,
  meetVisitor,
  grope,
  mendFuse,
  waitOutWind,
  listenForRats,
];

export function inLivingHouse(action: Action): Action {
  return (game, command) => {
    for (const reaction of REACTIONS) {
      const response = reaction(game, command);
      if (response) return response;
    }
    return action(game, command);
  };
}
