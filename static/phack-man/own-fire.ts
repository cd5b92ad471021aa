import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { ahead } from '../../server/games/phack-man/rules/maze/grid.ts';
import type { EventData } from '../../server/games/phack-man/rules/model/events.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { inLine, rangeFrom } from '../../server/games/phack-man/rules/systems/shooting.ts';
import { GUNS } from '../../server/games/phack-man/rules/tables/guns.ts';

type Bullet = View['shots'][number] & { tilesLeft: number };

/**
 * Draws his bullets in place of the server's, which would leave from where he was a round trip ago.
 * They are only a picture: the server's do the damage.
 */
export class OwnFire {
  #bullets: Bullet[] = [];
  #reloadTicks = 0;
  /** Below 0, where the server has none. */
  #lastId = 0;

  get isReloading(): boolean {
    return this.#reloadTicks > 0;
  }

  /** Call once a tick of play. Returns the sight and sound of a shot, if one leaves. */
  tick({ me, gun: kind, chart }: View, triggered: boolean): EventData | undefined {
    // Shots fall between ticks, and keeping the fraction keeps the rate true.
    this.#reloadTicks = this.isReloading ? this.#reloadTicks - 1 : 0;
    if (!triggered || me.battery === 0 || me.carrying || this.isReloading) return undefined;
    const gun = GUNS[kind];
    const { x, y, facing } = me;
    const tilesLeft = rangeFrom(chart, me, gun);
    this.#reloadTicks += TICKS_PER_SECOND / gun.shotsPerSecond;
    if (!gun.tilesPerSecond) return { kind: 'arc', x, y, to: ahead(me, facing, tilesLeft) };
    this.#bullets.push({ id: --this.#lastId, kind, x, y, facing, tilesLeft });
    return { kind: 'shot', x, y };
  }

  /** Call once a frame for the shots to draw. */
  advance({ phase, gun, shots, aliens, nests }: View, elapsedMs: number): View['shots'] {
    const spit = shots.filter(({ kind }) => kind === 'spit');
    if (phase === 'between') this.#bullets = [];
    if (phase === 'playing') {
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
    return [...spit, ...this.#bullets];
  }
}
