import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { choresIn } from './goal.ts';

/** What he has done since the page opened. */
interface Deeds {
  tiles: number;
  events: Partial<Record<EventData['kind'], number>>;
}

interface Lesson {
  /** Without this, it is only read. */
  isLearnt?(deeds: Deeds, view: View): boolean;
  /** While it cannot be obeyed, the next lesson has its turn. */
  fits?(view: View, deeds: Deeds): boolean;
  /** Of play, after which it gives up. */
  seconds: number;
}

/** From here the route's arrows are on the screen, so the lesson can point to them. */
const NEAR_ROUTE_TILES = 7;

const did =
  (kind: EventData['kind'], times: number) =>
  ({ events }: Deeds): boolean =>
    (events[kind] ?? 0) >= times;

/** In the order taught. Each has its words in the template, under `data-prompt`. */
const LESSONS = {
  move: { isLearnt: ({ tiles }) => tiles >= 4, seconds: Infinity },
  collect: { isLearnt: did('industry', 8), seconds: 8 },
  shoot: { isLearnt: did('shot', 6), fits: ({ me }) => me.battery > 0, seconds: 10 },
  build: {
    isLearnt: did('placed', 1),
    fits: ({ industry, activeGadget }) => industry >= GADGETS[activeGadget].price,
    seconds: 15,
  },
  gate: { isLearnt: (_, { gate }) => gate !== undefined, seconds: 10 },
  science: { fits: (_, deeds) => did('science', 1)(deeds), seconds: 6 },
  slime: { fits: (_, deeds) => did('mop', 1)(deeds), seconds: 6 },
  secure: {
    isLearnt: did('secure', 6),
    fits: ({ me, route, industry }) =>
      industry > 0 && route.some((spot) => distance(me, spot) <= NEAR_ROUTE_TILES),
    seconds: 15,
  },
  lift: { isLearnt: did('lift', 1), fits: (view) => choresIn(view).length === 0, seconds: 10 },
  guard: { fits: (view) => choresIn(view).length === 0 && view.approaches.length > 0, seconds: 10 },
} satisfies Record<string, Lesson>;

export type LessonName = keyof typeof LESSONS;

/** The lessons that are over, which outlast the page. */
export interface Notebook {
  has(lesson: string): boolean;
  add(lesson: string): void;
}

/** Floor 1 teaches one thing at a time. Call once a frame for the lesson to show. */
export function createTeacher(
  notebook: Notebook,
): (view: View, elapsedMs: number) => LessonName | undefined {
  const deeds: Deeds = { tiles: 0, events: {} };
  const lessons = Object.entries<Lesson>(LESSONS).map(([name, lesson]) => ({ name, ...lesson }));
  let before: Point | undefined;

  return (view, elapsedMs) => {
    if (view.floor > 1 || view.me.carrying) return undefined;
    deeds.tiles += distance(before ?? view.me, view.me);
    before = view.me;
    for (const { kind } of view.events) deeds.events[kind] = (deeds.events[kind] ?? 0) + 1;
    for (const { name, seconds, isLearnt } of lessons) {
      if (!notebook.has(name) && (seconds <= 0 || isLearnt?.(deeds, view))) notebook.add(name);
    }

    const current = lessons.find(
      ({ name, fits }) => !notebook.has(name) && (fits?.(view, deeds) ?? true),
    );
    if (current && view.phase === 'playing') current.seconds -= elapsedMs / 1000;
    return current?.name as LessonName | undefined;
  };
}
