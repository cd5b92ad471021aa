import type { Viewer } from '../../../arena/protocol/arena-game.ts';
import { magnitude, type Point } from '../../kit/geometry.ts';
import { type Beam, type Cone, isLit } from './light.ts';
import { isStanding, type Player, type State, type ThrownPillow } from './state.ts';
import { COUNSELOR, FLASHLIGHT, PILLOW, PLAYER } from './tuning.ts';

/** The players and pillows that light falls on. It is the same for every viewer. */
export type Lighting = readonly Point[] | 'everything';

export function lightingOf(state: State): Lighting {
  if (state.tick < state.flashUntil && state.phase !== 'paused') return 'everything';
  const { players, loosePillows, flyingPillows, counselor, surroundings } = state;
  const lit: Point[] = [];

  function shine(beam: Beam, cone: Cone, things: readonly Point[], radiusPx: number): void {
    for (const thing of things) {
      if (isLit(beam, thing, radiusPx, surroundings, cone)) lit.push(thing);
    }
  }

  function cast(beam: Beam, cone: Cone): void {
    shine(beam, cone, players, PLAYER.radiusPx);
    shine(beam, cone, loosePillows, PILLOW.radiusPx);
    shine(beam, cone, flyingPillows, PILLOW.radiusPx);
  }

  for (const player of players) if (player.light !== 'off') cast(player, FLASHLIGHT);
  if (counselor?.stage === 'sweeping') cast(counselor, COUNSELOR);
  return lit;
}

/** What the dark lets one viewer see at this moment. */
export class Sight {
  readonly me: Player | undefined;
  readonly seesAll: boolean;
  readonly #tick: number;
  readonly #lighting: Lighting;

  constructor(state: State, viewer: Viewer, lighting: Lighting) {
    // Whoever forfeits becomes an onlooker, or quitting would be a way to spy for a friend.
    const me = state.players.find(({ seat, out }) => seat === viewer && out?.how !== 'forfeit');
    this.me = me;
    this.seesAll = me !== undefined && !isStanding(me);
    this.#tick = state.tick;
    this.#lighting = this.seesAll || (me && me.nightVisionTicks > 0) ? 'everything' : lighting;
  }

  showsRival(player: Player): boolean {
    if (player === this.me || !isStanding(player)) return false;
    return player.light !== 'off' || this.#tick < player.revealedUntil || this.#isLit(player);
  }

  showsLoose(pillow: Point): boolean {
    const { me } = this;
    const glows = me !== undefined && magnitude(pillow.x - me.x, pillow.y - me.y) <= PILLOW.glowPx;
    return glows || this.#isLit(pillow);
  }

  showsFlying(pillow: ThrownPillow): boolean {
    return pillow.thrower === this.me?.seat || this.showsLoose(pillow);
  }

  #isLit(thing: Point): boolean {
    return this.#lighting === 'everything' || this.#lighting.includes(thing);
  }
}
