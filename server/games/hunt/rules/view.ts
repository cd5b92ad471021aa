import { type Content, lookUp } from './content/content.ts';
import type { Choice, HuntView, ListEntry, MapRoom, RoomView, ThingView } from './hunt-view.ts';
import { canSee, hasFlashlight, isUnlit } from './living/light.ts';
import { visitorsHere } from './living/visitors.ts';
import { secondsHeld } from './living/wind.ts';
import { capitalised, segmentsOf } from './prose.ts';
import type { Game, Run } from './run.ts';
import { verbButtonsOf } from './verb-buttons.ts';
import { secondsLeft } from './world/clock.ts';
import { descriptionHere } from './world/describe.ts';
import { endingOf } from './world/ending.ts';
import { here, isLocked } from './world/house.ts';
import { isFound, isListComplete } from './world/list.ts';
import { objectivesOf } from './world/objectives.ts';
import { carried, carryLimit } from './world/places.ts';
import { runningScore } from './world/score.ts';
import { containersInSight, looseItemsInSight } from './world/sight.ts';
import { whereaboutsOf } from './world/whereabouts.ts';

export function viewOf(content: Content, run: Run): HuntView {
  const game = { content, run };
  const ending = endingOf(game);
  const room = roomView(game);
  return {
    difficulty: run.difficulty,
    practice: run.practice,
    daily: run.daily,
    paused: run.paused,
    untimed: run.untimed,
    secondsLeft: run.untimed ? run.allowedMs / 1000 : secondsLeft(run),
    score: ending?.total ?? runningScore(game),
    objectives: objectivesOf(game),
    room,
    list: run.list.map((id) => listEntry(game, id)),
    inventory: carried(game).map(({ id, name }) => ({
      id,
      label: name,
      command: `examine ${name}`,
    })),
    flashlight: hasFlashlight(game) ? flashlightView(run, room) : undefined,
    carryLimit: carryLimit(game),
    choices: choices(game),
    verbs: verbButtonsOf(game),
    map: run.visited.map((id) => mapRoom(game, id)),
    transcript: run.transcript,
    ending,
  };
}

/** Its button turns it off, unless there is a rat to scare. */
function flashlightView({ living }: Run, { visitors }: RoomView): HuntView['flashlight'] {
  const { on, percent } = living.flashlight;
  const hasRat = visitors.some(({ kind }) => kind === 'rat');
  return { on, percent, command: on && !hasRat ? 'turn off flashlight' : 'use flashlight' };
}

function roomView(game: Game): RoomView {
  const { id, name, exits } = here(game);
  const { content, run } = game;
  const unlit = { dark: false, beam: false, visitors: [] };
  if (run.paused) return { id, name, ...unlit, description: [], exits: [], things: [] };
  // Only a ghost brings its own light.
  const seen = visitorsHere(game).filter(({ kind }) => canSee(game) || kind === 'ghost');
  return {
    id,
    name,
    dark: !canSee(game),
    beam: isUnlit(game) && canSee(game),
    visitors: seen.map(({ kind, thing: { id, name } }) => {
      return { id, kind, label: name, command: `examine ${name}` };
    }),
    description: segmentsOf(descriptionHere(game)),
    exits: exits.map((exit) => ({
      direction: exit.direction,
      label: capitalised(exit.direction),
      command: `go ${exit.direction}`,
      leadsTo: run.visited.includes(exit.to) ? lookUp(content.rooms, exit.to).name : undefined,
      held: secondsHeld(run, id, exit.to) > 0,
      locked: isLocked(run, exit.door),
    })),
    things: things(game),
  };
}

function things(game: Game): ThingView[] {
  const items = looseItemsInSight(game).map(
    ({ id, name }): ThingView => ({ id, kind: 'item', label: name, command: `take ${name}` }),
  );
  const containers = containersInSight(game).map(({ id, name, preposition }): ThingView => {
    return { id, kind: 'fixture', label: name, command: `look ${preposition} ${name}` };
  });
  return [...items, ...containers];
}

function listEntry(game: Game, id: string): ListEntry {
  const { content, run } = game;
  const { plainName, size = '' } = lookUp(content.items, id);
  const label = content.gameData.sizes[size]?.label ?? size;
  return {
    id,
    name: capitalised(plainName),
    size: label,
    found: isFound(run, id),
    clue: run.paused || isFound(run, id) ? undefined : whereaboutsOf(game, id),
  };
}

function choices({ run }: Game): Choice[] {
  if (run.ended || run.paused) return [];
  const { question } = run.memory;
  if (question) return question.options.map(({ label, command }) => ({ label, command }));
  return isListComplete(run) ? [{ label: 'Go home', command: 'go home' }] : [];
}

function mapRoom({ content, run }: Game, id: string): MapRoom {
  const { name, floor, x, y, exits } = lookUp(content.rooms, id);
  const doors = exits.map(({ direction, to, door }) => ({
    direction,
    to: run.visited.includes(to) ? to : undefined,
    locked: isLocked(run, door),
  }));
  return { id, name, floor, x, y, here: id === run.room, doors };
}
