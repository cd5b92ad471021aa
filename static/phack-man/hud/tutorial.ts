import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { openStore } from '../../portal/store.ts';
import { isLifted } from '../crew.ts';
import { tasksBeforeLift } from './goal.ts';

/** What the player has done since the page opened. */
interface Activity {
  tiles: number;
  events: Partial<Record<EventData['kind'], number>>;
}

interface Lesson {
  /** The one floor that teaches it. */
  floor: number;
  /** A lesson without this ends only when its time is up. */
  isLearnt?(activity: Activity, view: View): boolean;
  /** While this is false, the next lesson is shown instead. */
  isPossible?(view: View, activity: Activity): boolean;
  /** How long it is shown at most, in seconds of play. */
  seconds: number;
}

/** From here the route's arrows are on the screen, so the lesson can point to them. */
const NEAR_ROUTE_TILES = 7;

const did =
  (kind: EventData['kind'], times: number) =>
  ({ events }: Activity): boolean =>
    (events[kind] ?? 0) >= times;

const canLift = (view: View): boolean => tasksBeforeLift(view).length === 0;

/**
 * The first that is possible is shown. Each has its words in the template, under `data-prompt`.
 * Floor 1's take little over half a minute in all, and none of them keeps the lift waiting.
 */
const LESSONS = {
  move: { floor: 1, isLearnt: ({ tiles }) => tiles >= 4, seconds: Infinity },
  lift: { floor: 1, isLearnt: did('lift', 1), isPossible: canLift, seconds: 6 },
  collect: { floor: 1, isLearnt: did('industry', 6), seconds: 4 },
  shoot: {
    floor: 1,
    isLearnt: did('shot', 6),
    isPossible: ({ me }) => me.battery > 0,
    seconds: 5,
  },
  build: {
    floor: 1,
    isLearnt: did('placed', 1),
    isPossible: ({ industry, activeGadget }) => industry >= GADGETS[activeGadget].price,
    seconds: 8,
  },
  ping: { floor: 1, isPossible: ({ mates }) => mates.length > 0, seconds: 5 },
  gate: { floor: 1, isLearnt: (_, { gate }) => gate !== undefined, seconds: 6 },
  secure: {
    floor: 1,
    isLearnt: did('secure', 6),
    isPossible: ({ me, route, industry }) =>
      industry > 0 && route.some((spot) => distance(me, spot) <= NEAR_ROUTE_TILES),
    seconds: 7,
  },
  guard: { floor: 2, isPossible: ({ approaches }) => approaches.length > 0, seconds: 8 },
  science: { floor: 2, isPossible: (_, activity) => did('science', 1)(activity), seconds: 6 },
  slime: { floor: 2, isPossible: (_, activity) => did('mop', 1)(activity), seconds: 6 },
} satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;

/** The lessons that are not to be shown again in this run. */
export interface FinishedLessons {
  has(lesson: string): boolean;
  add(lesson: string): void;
}

/** The first floors teach one thing at a time. Call once a frame for the lesson to show. */
export function createTutorial(
  finished: FinishedLessons,
): (view: View, elapsedMs: number) => LessonName | undefined {
  const activity: Activity = { tiles: 0, events: {} };
  const lessons = Object.entries<Lesson>(LESSONS).map(([name, lesson]) => ({ name, ...lesson }));
  let before: Point | undefined;

  return (view, elapsedMs) => {
    if (isLifted(view)) return undefined;
    activity.tiles += distance(before ?? view.me, view.me);
    before = view.me;
    for (const { kind, byMate } of view.events)
      if (!byMate) activity.events[kind] = (activity.events[kind] ?? 0) + 1;
    for (const { name, seconds, isLearnt } of lessons) {
      if (!finished.has(name) && (seconds <= 0 || isLearnt?.(activity, view))) finished.add(name);
    }

    const current = lessons.find(
      ({ name, floor, isPossible }) =>
        floor === view.floor && !finished.has(name) && (isPossible?.(view, activity) ?? true),
    );
    if (current && view.phase === 'playing') current.seconds -= elapsedMs / 1000;
    return current?.name as LessonName | undefined;
  };
}

/** Stores the run that last finished each lesson, so a reload continues and a new run starts over. */
export function loadFinishedLessons(run: string): FinishedLessons {
  const store = openStore('curfew:phack-lessons');
  return {
    has: (lesson) => store.read()[lesson] === run,
    add: (lesson) => store.write({ ...store.read(), [lesson]: run }),
  };
}
