import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { ahead, TILE, tilesUnder } from '../../server/games/phack-man/rules/maze/grid.ts';
import type { EventData } from '../../server/games/phack-man/rules/model/events.ts';
import type { Input } from '../../server/games/phack-man/rules/model/input.ts';
import { isStopped, type View } from '../../server/games/phack-man/rules/model/view.ts';
import { inLine, rangeFrom } from '../../server/games/phack-man/rules/systems/shooting.ts';
import { GUNS } from '../../server/games/phack-man/rules/tables/guns.ts';
import { isFrozen } from './crew.ts';
import { isAtCrucible, tasksBeforeLift } from './hud/goal.ts';

const PREDICTED_KINDS: readonly EventData['kind'][] = [
  'shot',
  'arc',
  'select',
  'stopTime',
  'resumeTime',
];

/** Plays your own shots, selections and time-stops at once, and drops the server's copies. */
export class PredictedEvents {
  readonly #pending: EventData[] = [];
  #previous: View;

  constructor(first: View) {
    this.#previous = first;
  }

  add(event: EventData): void {
    this.#pending.push(event);
  }

  /** Call once a frame, with the predicted player already in the picture. */
  applyTo(view: View): View {
    const previous = this.#previous;
    this.#previous = view;
    const opensCursor = view.phase === 'building' && previous.phase === 'playing';
    if (previous.activeGadget !== view.activeGadget || (opensCursor && !isFrozen(view)))
      this.add({ kind: 'select' });
    const stopped = isFrozen(view);
    if (stopped !== isFrozen(previous) && view.phase !== 'over')
      this.add({ kind: stopped ? 'stopTime' : 'resumeTime' });

    const events = [
      ...this.#pending.splice(0).map((event) => ({ ...event, id: 0 })),
      ...view.events.filter(({ kind, byMate }) => byMate || !PREDICTED_KINDS.includes(kind)),
    ];
    return { ...view, events };
  }
}

type Bullet = View['shots'][number] & { tilesLeft: number };

/**
 * Draws your bullets in place of the server's, which would leave from where you were a round trip ago.
 * They are only a picture: the server's do the damage.
 */
export class PredictedShots {
  #bullets: Bullet[] = [];
  #reloadTicks = 0;
  /** Negative, so that no id clashes with the server's. */
  #lastId = 0;

  get isReloading(): boolean {
    return this.#reloadTicks > 0;
  }

  /** Call once a tick of play. Returns the sight and sound of a shot, if one leaves. */
  tick({ me, gun: kind, chart }: View, triggered: boolean): EventData | undefined {
    // Shots fall between ticks, and keeping the fraction keeps the rate true.
    this.#reloadTicks = this.isReloading ? this.#reloadTicks - 1 : 0;
    if (!triggered || me.battery === 0 || me.carrying || me.down || this.isReloading)
      return undefined;
    const gun = GUNS[kind];
    const { x, y, facing } = me;
    const tilesLeft = rangeFrom(chart, me, gun);
    this.#reloadTicks += TICKS_PER_SECOND / gun.shotsPerSecond;
    if (!gun.tilesPerSecond) return { kind: 'arc', x, y, to: ahead(me, facing, tilesLeft) };
    this.#bullets.push({ id: --this.#lastId, kind, x, y, facing, tilesLeft, byMate: false });
    return { kind: 'shot', x, y };
  }

  /** Call once a frame for the shots to draw. */
  advance(view: View, elapsedMs: number): View['shots'] {
    const { phase, gun, shots, aliens, nests } = view;
    const spit = shots.filter(({ kind }) => kind === 'spit');
    if (phase === 'between') this.#bullets = [];
    if (phase === 'playing' || (isStopped(view) && !isFrozen(view))) {
      const targets = [...aliens, ...spit, ...nests.filter(({ health }) => health > 0)];
      const tiles = ((GUNS[gun].tilesPerSecond ?? 0) * elapsedMs) / 1000;
      this.#bullets = this.#bullets
        .filter((bullet) => bullet.tilesLeft > tiles && inLine(targets, bullet, tiles).length === 0)
        .map((bullet) => ({
          ...bullet,
          ...ahead(bullet, bullet.facing, tiles),
          tilesLeft: bullet.tilesLeft - tiles,
        }));
    }
    return [...spit, ...shots.filter(({ byMate }) => byMate), ...this.#bullets];
  }
}

type Refusal = Extract<EventData['kind'], 'liftRefused' | 'secureRefused'>;

/** The rules silently ignore a useless Secure. Call once a tick for an event that says so, once a press. */
export function createRefusals(): (view: View, input: Input) => EventData | undefined {
  const answered = new Set<Refusal>();

  return (view, input) => {
    if (!input.secure) answered.clear();
    const kind = input.secure ? refusalOf(view, input) : undefined;
    if (!kind || answered.has(kind)) return undefined;
    answered.add(kind);
    return { kind };
  };
}

function refusalOf(view: View, { steer }: Input): Refusal | undefined {
  const { me, chart, industry } = view;
  if (!steer)
    return isAtCrucible(view) && tasksBeforeLift(view).length > 0 ? 'liftRefused' : undefined;
  const isBare = tilesUnder(chart, me).some((tile) => chart.tiles[tile] !== TILE.powered);
  return isBare && industry === 0 && !me.carrying ? 'secureRefused' : undefined;
}
