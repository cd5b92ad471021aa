import { angleTo, contains, type Point } from '../../../server/games/kit/geometry.ts';
import type {
  Recovery,
  SeenDrone,
  SeenMate,
  View,
} from '../../../server/games/phack-man/rules/model/view.ts';
import { createKeyedPool, createPool, type Sprite } from '../../arena/sprite.ts';
import { dutyOf, isDropped, type Names, nameOf } from '../crew.ts';
import type { Camera } from './camera.ts';
import { angleOf, Figure, sway } from './motion.ts';

const STRIDE_RADIANS = 0.07;
/** Edge marks ride an ellipse, which keeps them from under the HUD. This is its share of the window's height. */
const EDGE = { heightShare: 0.6, sideTiles: 1.3 };

type Pose = Point & Recovery & Pick<SeenMate, 'facing' | 'invulnerable' | 'down'>;

/** The player or a mate, in the overalls of their seat. */
export class JanitorFigure extends Figure {
  readonly #reviving = this.part('.bay-reviving');

  pose(seat: number, janitor: Pose, drones: SeenDrone[], elapsedMs: number): void {
    this.attribute('data-seat', String(seat));
    this.face(angleOf(janitor.facing), elapsedMs, sway(janitor, STRIDE_RADIANS));
    this.attribute('data-invulnerable', janitor.invulnerable);
    this.attribute(
      'data-barrier',
      drones.some(({ barriers }) => barriers > 0),
    );
    this.attribute('data-down', janitor.down);
    this.#reviving.variable('--share', janitor.revived.toFixed(2));
  }
}

class Mate extends JanitorFigure {
  readonly tag = this.add('bay-name');
}

/** Something of the crew's that is worth knowing the way to. */
interface Landmark extends Point {
  mark: string;
  seat?: number;
  initial?: string;
}

function landmarksOf(view: View, names: Names): Landmark[] {
  const mates = view.mates.filter(({ away, down }) => down || !away);
  return [
    ...mates.map((mate) => {
      const [initial = ''] = nameOf(names, mate.id);
      return { ...mate, mark: dutyOf(mate), seat: mate.id, initial };
    }),
    ...view.pings.map((ping) => ({ ...ping, mark: 'ping', seat: ping.id, initial: '!' })),
    ...(isDropped(view) ? [{ ...view.crucible, mark: 'crucible' }] : []),
  ];
}

/** The rest of the crew and their pings, and a mark at the window's edge for each that is beyond it. */
export function createMates(
  arena: Sprite,
  camera: Camera,
  names: Names,
): (view: View, elapsedMs: number) => void {
  const crew = arena.part('.bay__mates');
  const signs = arena.part('.bay__signs');

  const drawMates = createKeyedPool(
    () => new Mate(crew.stamp()),
    (figure, mate: SeenMate, elapsedMs: number) => {
      camera.place(figure, mate);
      figure.pose(mate.id, mate, mate.drones, elapsedMs);
      figure.attribute('data-duty', dutyOf(mate));
      figure.tag.text(nameOf(names, mate.id));
    },
  );

  const drawPings = createKeyedPool(
    () => signs.add('bay-ping'),
    (sprite, ping: View['pings'][number]) => {
      sprite.attribute('data-seat', String(ping.id));
      camera.place(sprite, ping);
    },
  );

  const drawEdges = createPool(
    () => new Figure(signs.stamp()),
    (figure, landmark: Landmark, elapsedMs: number) => {
      const { left, top, width, height } = camera.frame;
      const middle = { x: left + width / 2, y: top + height / 2 };
      const [dx, dy] = [landmark.x - middle.x, landmark.y - middle.y];
      const reach = Math.hypot(
        dx / (width / 2 - EDGE.sideTiles),
        dy / ((EDGE.heightShare * height) / 2),
      );
      camera.place(figure, { x: middle.x + dx / reach, y: middle.y + dy / reach });
      figure.face(angleTo(middle, landmark), elapsedMs);
      figure.attribute('data-mark', landmark.mark);
      figure.attribute('data-seat', String(landmark.seat ?? ''));
      figure.attribute('data-initial', landmark.initial ?? '');
    },
  );

  return (view, elapsedMs) => {
    if (view.mates.length === 0) return;
    drawMates(camera.near(view.mates), elapsedMs);
    drawPings(camera.near(view.pings));
    const beyond = landmarksOf(view, names).filter((at) => !contains(camera.frame, at, 0));
    drawEdges(beyond, elapsedMs);
  };
}
