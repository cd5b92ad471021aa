import { distance, type Point } from '../../../kit/geometry.ts';
import type { GameEvent } from '../events.ts';
import type { ViewEvent } from '../view.ts';
import type { Sight } from './sight.ts';

type LineEvent = Extract<GameEvent, { to: Point }>;

export function eventsSeen(events: readonly GameEvent[], sight: Sight): ViewEvent[] {
  return events.map((event) => eventSeen(event, sight)).filter((seen) => seen !== undefined);
}

function eventSeen(event: GameEvent, sight: Sight): ViewEvent | undefined {
  if (!('x' in event)) return { id: event.id, kind: event.kind };
  if ('to' in event) return partSeen(event, sight);
  const { id, kind, x, y } = event;
  // A lost building takes its sight with it.
  return kind === 'gadgetLost' || sight.sees(event) ? { id, kind, x, y } : undefined;
}

/** A line is cut short, since its end would give away an unseen alien or an unexplored wall. */
function partSeen(event: LineEvent, { sees, hasExplored }: Sight): ViewEvent | undefined {
  const { id, kind, x, y, to } = event;
  if (sees(event) && sees(to)) return { id, kind, x, y, to };
  const endsOnAlien = kind === 'zap' || kind === 'pulse';
  const points = pointsAlong(event, to);
  const known = points.filter((point) => sees(point) || (!endsOnAlien && hasExplored(point)));
  const [first, last] = [known[0], known.at(-1)];
  return first && last && known.some(sees) ? { id, kind, ...first, to: last } : undefined;
}

/** A tile apart, so that their spacing says nothing of where the line ends. */
function pointsAlong(from: Point, to: Point): Point[] {
  const length = distance(from, to);
  const points: Point[] = [];
  for (let tiles = 0; tiles < length; tiles++) {
    const share = tiles / length;
    points.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  return [...points, to];
}
