import { distance, type Point } from '../../../server/games/kit/geometry.ts';
import { least } from '../../../server/games/phack-man/rules/model/crew.ts';
import type { View, ViewEvent } from '../../../server/games/phack-man/rules/model/view.ts';
import { JANITOR } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn, shake } from '../../arena/stage.ts';
import type { Camera } from './camera.ts';
import type { Gadgets } from './gadgets.ts';
import { createParticles, type Tint } from './particles.ts';
import type { Tweens } from './tweens.ts';

type Kind = ViewEvent['kind'];
/** An event with no place of its own happens at the janitor. */
type Effect = (at: Point & { to: Point; amount: number }, view: View) => void;

/** With sound visualisation on, these also ripple, at the screen's edge if they are beyond it. */
const ALARMING: readonly Kind[] = [
  'spawn',
  'vent',
  'regrow',
  'notice',
  'snitch',
  'swell',
  'spit',
  'charge',
  'ooze',
  'trapWarns',
  'gnaw',
  'gadgetLost',
  'bossWakes',
  'bossWindsUp',
];

export function createEffects(
  arena: Sprite,
  camera: Camera,
  gadgets: Gadgets,
  tweens: Tweens,
): (event: ViewEvent, view: View) => void {
  const { ring, burst, splat, sparks, streak, token, popup } = createParticles(
    arena,
    camera,
    tweens,
  );
  const world = arena.part('.bay__world').element;
  const brackets = arena.part('.bay-brackets').element;

  function explode(at: Point, tint: Tint, radiusTiles: number, shakePx = 0): void {
    burst(at, tint, radiusTiles);
    sparks(at, tint, Math.round(4 * radiusTiles), radiusTiles * 1.5);
    if (shakePx > 0) shake(world, shakePx, 50 * shakePx);
  }

  function gush(at: Point, radiusTiles: number, shakePx = 0): void {
    splat(at, radiusTiles);
    explode(at, 'slime', radiusTiles, shakePx);
  }

  function gain(at: Point, tint: Tint, art: string): void {
    ring(at, tint, 1.8);
    token(at, art);
  }

  /** Each shot holds the glow until the next, so that the guns never strobe. */
  function flare(at: Point, { me, mates }: View): void {
    const mate = least(mates, (one) => distance(one, at));
    const seat = mate && distance(mate, at) < distance(me, at) ? mate.id : me.seat;
    arena.element
      .querySelector(`.bay-janitor[data-seat="${seat}"]:not([hidden]) .bay-muzzles`)
      ?.animate({ opacity: [1, 1, 1, 0] }, 260);
  }

  function celebrate(at: Point): void {
    ring(at, 'gold', 6, 900);
    sparks(at, 'gold', 16, 7);
    sparks(at, 'power', 16, 4);
  }

  const effects: Record<Kind, Effect> = {
    countdown: (at) => ring(at, 'steel', -5, 800),
    go: (at) => ring(at, 'power', 4),
    stopTime: (at) => ring(at, 'power', 6),
    resumeTime: (at) => ring(at, 'power', -5, 300),
    select: (at, { activeGadget }) => token(at, activeGadget),
    refused: (at, { activeGadget }) => {
      token(at, activeGadget, true);
      shake(brackets, 4, 200);
    },
    liftRefused: (at) => token(at, 'crucible', true),
    secureRefused: (at) => token(at, 'industry', true),
    bought: (at) => sparks(at, 'science', 8, 2),
    refunded: (at) => ring(at, 'science', -3),
    barrierGrown: (at) => ring(at, 'power', -4),
    batteryFlat: (at) => token(at, 'power', true),
    gateFound: (at, { gate }) => celebrate(gate ?? at),
    lift: (at) => explode(at, 'science', 3, 5),
    siren: (_, { nests }) => {
      for (const nest of camera.near(nests)) ring(nest, 'danger', 4, 1200);
    },
    surge: (at) => ring(at, 'power', JANITOR.sightTiles, 700),
    surgeFading: (at) => ring(at, 'power', -4, 1200),
    chainLost: (at) => sparks(at, 'steel', 6, 2),
    multiplier: (at) => popup(at, 'gold', `×${at.amount}`, true),
    points: (at, { chain }) => popup(at, chain.multiplier > 1 ? 'gold' : 'steel', `${at.amount}`),
    energyLow: (at) => ring(at, 'danger', -4, 600),
    cleared: celebrate,
    victory: celebrate,
    defeat: (at) => explode(at, 'danger', 3, 8),
    rollCall: (at) => ring(at, 'science', 1.5, 300),

    industry: (at) => sparks(at, 'gold', 3, 1.6),
    science: (at) => gain(at, 'science', 'science'),
    power: (at) => gain(at, 'power', 'power'),
    shot: flare,
    mop: (at) => sparks(at, 'steel', 2, 1.5),
    secure: (at) => sparks(at, 'power', 2, 1.5),
    struck: (at) => {
      explode(at, 'danger', 2, 8);
      token(at, 'life', true);
    },
    shockwave: (at) => ring(at, 'steel', JANITOR.shockwaveTiles + 1, 650),
    barrier: (at) => explode(at, 'power', 2.4, 4),
    droneLost: (at) => explode(at, 'fire', 2, 6),
    hurt: (at) => sparks(at, 'slime', 2, 1.4),
    kill: (at) => gush(at, 1.3),
    nestDown: (at) => gush(at, 2.4, 5),
    bossWakes: (at) => {
      ring(at, 'danger', 6, 900);
      shake(world, 6, 600);
    },
    bossWindsUp: (at) => ring(at, 'danger', -5, 1000),
    bossDown: (at) => {
      gush(at, 4, 12);
      ring(at, 'gold', 7, 900);
    },
    spawn: (at) => ring(at, 'slime', 2),
    vent: (at) => ring(at, 'danger', 1.8),
    regrow: (at) => ring(at, 'danger', -4, 800),
    notice: (at) => ring(at, 'gold', 1.6),
    snitch: (at) => ring(at, 'gold', 5, 700),
    swell: (at) => ring(at, 'danger', -2.5, 700),
    spit: (at) => sparks(at, 'slime', 3, 1.4),
    charge: (at) => explode(at, 'danger', 2, 4),
    ooze: (at) => ring(at, 'slime', 2.4, 900),
    gnaw: (at) => sparks(at, 'fire', 2, 1.5),
    placed: (at) => ring(at, 'gold', -3),
    repaired: (at) => sparks(at, 'power', 6, 2),
    sold: (at) => gain(at, 'gold', 'industry'),
    gadgetLost: (at) => explode(at, 'steel', 1.6),
    blast: (at) => explode(at, 'fire', 1.9, 2),
    downed: (at) => explode(at, 'danger', 2, 4),
    revived: (at) => gain(at, 'power', 'life'),
    crucibleDropped: (at) => ring(at, 'danger', 5, 800),
    crucibleTaken: (at) => ring(at, 'science', -4),
    ping: (at) => ring(at, 'gold', -5, 700),

    trapWarns: (at) => ring(at, 'gold', -3, 700),
    rollers: (at) => sparks(at, 'gold', 2, 1.4),
    coolant: (at) => sparks(at, 'steel', 8, 3),
    furnace: (at) => sparks(at, 'fire', 6, 3),
    puffball: (at) => sparks(at, 'science', 12, 5),
    trapdoor: (at) => ring(at, 'steel', -3),

    zap: (at, view) => streak(gadgets.fire(at, at.to, view), at.to, 'zap'),
    beam: (at) => streak(at, at.to, 'beam'),
    pulse: (at) => streak(at, at.to, 'pulse'),
    arc: (at) => streak(at, at.to, 'arc'),
    flame: (at) => streak(at, at.to, 'flame'),
  };

  return (event, view) => {
    const { x, y } = 'x' in event ? event : view.me;
    const amount = 'amount' in event ? event.amount : 0;
    const at = { x, y, to: 'to' in event ? event.to : { x, y }, amount };
    if (camera.near([at, at.to], 4).length > 0) effects[event.kind](at, view);
    if (isModeOn('sound-visualisation') && ALARMING.includes(event.kind)) {
      ring(camera.keepInFrame(at), 'danger', 3, 700);
    }
  };
}
