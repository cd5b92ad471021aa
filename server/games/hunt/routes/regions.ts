/** The regions of a run's page that play can change, each with just what it is drawn from. */

import { template } from '../../../http/templates.ts';
import type { Placing } from '../../../portal/placing.ts';
import { type Status, statusOf } from '../play/requests.ts';
import type { RunView } from '../play/run.ts';
import type { SaveInRun } from '../play/saves.ts';
import type { WardrobeEntry } from '../play/wardrobe.ts';
import {
  type CarriedView,
  COSTUMES,
  type Costume,
  DIFFICULTY_TITLES,
  floorPlanOf,
  type ListEntry,
  type RoomView,
  SLOT_COUNT,
  type VerbView,
} from '../rules/index.ts';
import type { HaulModel } from './card-views.ts';
import { type Part, type Parts, part } from './parts.ts';
import { type PictureModel, pictureModel } from './picture.ts';

export interface EndingModel {
  view: RunView;
  runPath: string;
  /** In a race: the way back to its party. */
  partyPath: string | undefined;
  /** The id of the draft, in its author's test run. */
  testedDraft: string | undefined;
  boardTitle: string;
  /** Those that this run earned. */
  newCostumes: WardrobeEntry[];
  /** Unless it is a test or a race. */
  placing: Placing | undefined;
  /** Likewise: the trading cards that it won. */
  haul: HaulModel | undefined;
  /** Once a daily challenge has counted. */
  share: string | undefined;
}

/** What the page shows of a run, beyond its view. */
export interface Surroundings {
  isRace: boolean;
  saves: SaveInRun[];
  ending: EndingModel | undefined;
}

type FromView<Field extends keyof RunView> = { [Name in Field]: RunView[Name] };
type Plan = ReturnType<typeof floorPlanOf>;
type PlanRoom = Plan['rooms'][number];

const views = {
  status: template<
    FromView<'costume' | 'untimed' | 'isClockWaiting'> & {
      status: Status;
      costumeName: string;
      isEscaping: boolean;
      isRace: boolean;
    }
  >('hunt/run/status'),
  place: template<{ roomId: string; heading: string; mode: string; house: string | undefined }>(
    'hunt/run/place',
  ),
  clock: template<FromView<'secondsLeft' | 'isClockWaiting'>>('hunt/run/clock'),
  score: template<FromView<'score'>>('hunt/run/score'),
  picture: template<PictureModel>('hunt/run/picture'),
  list: template('hunt/run/list'),
  listEntry: template<{ entry: ListEntry }>('hunt/run/list-entry'),
  tally: template<{ list: Pick<ListEntry, 'picture' | 'found'>[] }>('hunt/run/tally'),
  bag: template<{ isEmpty: boolean }>('hunt/run/bag'),
  bagCount: template<FromView<'carryLimit'> & { count: number }>('hunt/run/bag-count'),
  carried: template<{ item: CarriedView }>('hunt/run/carried'),
  objectives: template<FromView<'objectives'>>('hunt/run/objectives'),
  outfit: template<
    FromView<'costume' | 'costumeActs' | 'daily'> & { worn: Costume; isRace: boolean }
  >('hunt/run/outfit'),
  choices: template<FromView<'choices'>>('hunt/run/choices'),
  powerUps: template<FromView<'powerUps'>>('hunt/run/power-ups'),
  finds: template<Pick<RoomView, 'visitors'> & { items: RoomView['things'] }>('hunt/run/finds'),
  exits: template<Pick<RoomView, 'exits'>>('hunt/run/exits'),
  things: template('hunt/run/things'),
  objects: template<Pick<VerbView, 'verb' | 'choices'> & { number: number; isRunning: boolean }>(
    'hunt/run/objects',
  ),
  flashlight: template<FromView<'flashlight'>>('hunt/run/flashlight'),
  warmth: template<FromView<'warmth'>>('hunt/run/warmth'),
  sheet: template<{ isPaused: boolean; isRace: boolean; ending: EndingModel | undefined }>(
    'hunt/run/sheet',
  ),
  slots: template<{ saves: SaveInRun[]; slotCount: number }>('hunt/run/slots'),
  plan: template<Pick<Plan, 'width' | 'height' | 'storeys'>>('hunt/run/plan'),
  planRoom: template<
    Pick<PlanRoom, 'x' | 'y' | 'doors'> & { size: Plan['roomSize']; buttonId: string }
  >('hunt/run/plan-room'),
  planButton: template<Pick<PlanRoom, 'name' | 'here'> & { id: string }>('hunt/run/plan-button'),
  planWords: template('hunt/run/plan-words'),
  planLine: template<Pick<PlanRoom, 'name' | 'here' | 'inWords'>>('hunt/run/plan-line'),
};

export function regionsOf(view: RunView, { isRace, saves, ending }: Surroundings): Parts {
  const { room, list, costume, costumeActs, daily, powerUps } = view;
  const status = statusOf(ending !== undefined, view.paused);
  const isRunning = status === 'running';
  // A phone shows only the first two or three, so what is on the list leads.
  const isListed = ({ id }: { id: string }): number => Number(list.some((it) => it.id === id));
  const items = room.things
    .filter(({ kind }) => kind === 'item')
    .sort((one, other) => isListed(other) - isListed(one));
  const entries = list.map((entry) => part(views.listEntry, { entry }));
  const objects = view.verbs.map(({ verb, choices }, index) =>
    part(views.objects, { verb, choices, number: index + 1, isRunning }),
  );
  return {
    status: statusBar(view, status, isRace),
    picture: part(views.picture, pictureModel(view)),
    list: part(views.list, {}, { list: entries }),
    tally: part(views.tally, { list: list.map(({ picture, found }) => ({ picture, found })) }),
    bag: bag(view),
    objectives: part(views.objectives, { objectives: view.objectives }),
    outfit: part(views.outfit, { costume, costumeActs, daily, worn: COSTUMES[costume], isRace }),
    choices: part(views.choices, { choices: view.choices }),
    'power-ups': {
      ...part(views.powerUps, { powerUps }),
      isAltered: powerUps?.some(({ secondsLeft }) => secondsLeft !== undefined),
    },
    finds: part(views.finds, { visitors: room.visitors, items }),
    exits: part(views.exits, { exits: room.exits }),
    things: part(views.things, {}, { things: objects }),
    flashlight: part(views.flashlight, { flashlight: view.flashlight }),
    warmth: part(views.warmth, { warmth: view.warmth }),
    sheet: part(views.sheet, { isPaused: status === 'paused', isRace, ending }),
    ...(isRace ? {} : { slots: part(views.slots, { saves, slotCount: SLOT_COUNT }) }),
    ...floorPlan(view),
  };
}

function statusBar(view: RunView, status: Status, isRace: boolean): Part {
  const { room, title, costume, untimed, isClockWaiting, secondsLeft, score } = view;
  const isEscaping = view.isEscaping === true && !view.paused;
  const level = view.daily ? 'Daily challenge' : DIFFICULTY_TITLES[view.difficulty];
  const mode = [
    isEscaping ? 'Get out!' : level,
    untimed && 'untimed',
    isRace && 'race',
    view.isChallengeTry ? 'challenge' : view.practice && 'practice',
  ];
  const costumeName = COSTUMES[costume].name;
  return part(
    views.status,
    { status, costume, costumeName, untimed, isClockWaiting, isEscaping, isRace },
    {
      place: part(views.place, {
        roomId: room.id,
        heading: view.ending ? title : room.name,
        mode: mode.filter(Boolean).join(' · '),
        house: view.ending ? undefined : title,
      }),
      clock: { ...part(views.clock, { secondsLeft, isClockWaiting }), isAltered: !untimed },
      score: part(views.score, { score }),
    },
  );
}

function bag({ inventory, carryLimit }: RunView): Part {
  return part(
    views.bag,
    { isEmpty: inventory.length === 0 },
    {
      'bag-count': part(views.bagCount, { count: inventory.length, carryLimit }),
      inventory: inventory.map((item) => part(views.carried, { item })),
    },
  );
}

/** A room's button is a part of its own, since a walk through known rooms changes only two. */
function floorPlan({ map }: RunView): Parts {
  const { width, height, storeys, roomSize: size, rooms } = floorPlanOf(map);
  const drawn = rooms.map(({ name, here, x, y, doors }, index) => {
    const buttonId = `walk-${index + 1}`;
    const button = part(views.planButton, { id: buttonId, name, here });
    return part(views.planRoom, { x, y, doors, size, buttonId }, { [buttonId]: button });
  });
  const lines = rooms.map(({ name, here, inWords }) =>
    part(views.planLine, { name, here, inWords }),
  );
  return {
    plan: part(views.plan, { width, height, storeys }, { 'plan-rooms': drawn }),
    'plan-words': part(views.planWords, {}, { 'plan-words': lines }),
  };
}
