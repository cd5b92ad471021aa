/** Builds the view, which is all that leaves the rules. */

import { isFood } from './actions/eating.ts';
import { mapStrings, sent, shown } from './escapes.ts';
import { canSee, visitorsHere } from './feature.ts';
import type { Thing } from './house/content.ts';
import { type Content, lookUp } from './house/content.ts';
import type {
  Choice,
  HuntView,
  ListEntry,
  MapRoom,
  RoomView,
  ThingView,
  VerbView,
} from './hunt-view.ts';
import { capitalised, segmentsOf } from './prose.ts';
import type { Game, Run } from './run.ts';
import { filledIn } from './transcript.ts';
import { descriptionHere } from './world/describe.ts';
import { endingOf } from './world/ending.ts';
import {
  carried,
  carryLimit,
  hasFood,
  isFound,
  isListComplete,
  isTreasure,
} from './world/items.ts';
import { needsCarefulSearch } from './world/locks.ts';
import { whereaboutsOf } from './world/placing.ts';
import { here, isLocked } from './world/rooms.ts';
import { objectivesOf, runningScore } from './world/score.ts';
import {
  containersInSight,
  fixturesInSight,
  looseItemsInSight,
  shutInSight,
} from './world/sight.ts';
import { secondsLeft } from './world/time.ts';

export function viewOf(content: Content, run: Run): HuntView {
  const game = { content, run };
  const ending = endingOf(game);
  const view: HuntView = {
    title: content.house.title,
    palette: content.house.palette,
    difficulty: run.difficulty,
    costume: run.costume,
    costumeActs: run.costumeActs,
    practice: run.practice,
    daily: run.daily,
    paused: run.paused,
    untimed: run.untimed,
    secondsLeft: run.untimed ? run.allowedMs / 1000 : secondsLeft(run),
    score: ending?.total ?? runningScore(game),
    objectives: objectivesOf(game),
    room: roomView(game),
    list: run.list.map((id) => listEntry(game, id)),
    inventory: carried(game).map(({ id, name, picture }) => ({
      id,
      picture,
      label: name,
      command: `examine ${name}`,
    })),
    flashlight: undefined,
    warmth: undefined,
    powerUps: undefined,
    carryLimit: carryLimit(game),
    choices: choices(game),
    verbs: verbButtonsOf(game),
    map: run.visited.map((id) => mapRoom(game, id)),
    transcript: run.transcript,
    ending,
  };
  for (const feature of content.features) feature.show?.(game, view);
  if (!content.hasStandIns) return view;
  const asTyped = mapStrings({ ...view, transcript: [] }, (text, field) =>
    field === 'command' ? sent(text) : shown(text),
  );
  return { ...asTyped, transcript: view.transcript };
}

function roomView(game: Game): RoomView {
  const { id, name, exits, picture } = here(game);
  const { content, run } = game;
  const unlit = { dark: false, beam: false, visitors: [], changes: [], searched: [] };
  if (run.paused) return { id, name, picture, ...unlit, description: [], exits: [], things: [] };
  const seen = visitorsHere(game).filter(({ glows }) => glows || canSee(game));
  const searched = containersInSight(game).filter(({ id }) => run.opened.includes(id));
  return {
    id,
    name,
    dark: !canSee(game),
    beam: false,
    picture,
    changes: searched.flatMap(({ picture }) => picture ?? []),
    searched: searched.map(({ name }) => name),
    visitors: seen.map(({ kind, thing: { id, name, picture } }) => {
      return { id, kind, picture, label: name, command: `examine ${name}` };
    }),
    description: segmentsOf(filledIn(game, descriptionHere(game))),
    exits: exits.map((exit) => ({
      direction: exit.direction,
      label: capitalised(exit.direction),
      command: `go ${exit.direction}`,
      leadsTo: run.visited.includes(exit.to) ? lookUp(content.rooms, exit.to).name : undefined,
      held: undefined,
      locked: isLocked(run, exit.door),
    })),
    things: things(game),
  };
}

function things(game: Game): ThingView[] {
  const items = looseItemsInSight(game).map(
    ({ id, name, picture }): ThingView => ({
      id,
      picture,
      kind: 'item',
      label: name,
      command: `take ${name}`,
    }),
  );
  const containers = containersInSight(game).map(({ id, name, preposition }): ThingView => {
    return { id, kind: 'fixture', label: name, command: `look ${preposition} ${name}` };
  });
  return [...items, ...containers];
}

function listEntry(game: Game, id: string): ListEntry {
  const { content, run } = game;
  const { plainName, picture, size = '' } = lookUp(content.items, id);
  const label = content.house.sizes[size]?.label ?? size;
  return {
    id,
    name: capitalised(plainName),
    size: label,
    picture,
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

/** The common verbs, each with what it suits, so that a hunt can be played by tapping. */
function verbButtonsOf(game: Game): VerbView[] {
  const { run } = game;
  const held = carried(game);
  const unopened = containersInSight(game).filter(({ id }) => !run.opened.includes(id));
  const offer = (verb: string, objects: readonly Thing[], ...more: Choice[]): VerbView => {
    const choices = objects.map(({ name }) => ({ label: name, command: `${verb} ${name}` }));
    return { verb, label: capitalised(verb), choices: run.paused ? [] : [...choices, ...more] };
  };
  const hasItemLocks = [...game.content.containers.values()].some(
    ({ lock }) => lock && 'verbs' in lock,
  );
  const wholeRoom =
    unopened.length > 1 && !needsCarefulSearch(game)
      ? [{ label: 'all around', command: 'search' }]
      : [];

  return [
    offer('search', unopened, ...wholeRoom),
    offer('examine', [...fixturesInSight(game), ...looseItemsInSight(game)]),
    offer('open', shutInSight(game)),
    ...(hasFood(game.content)
      ? [
          offer(
            'eat',
            held.filter((item) => isFood(game, item)),
          ),
        ]
      : []),
    ...(hasItemLocks
      ? [
          offer(
            'use',
            held.filter((item) => !isTreasure(item)),
          ),
        ]
      : []),
    offer('drop', held),
  ];
}
