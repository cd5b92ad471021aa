import type { Point } from '../../../server/games/kit/geometry.ts';
import { isLit } from '../../../server/games/lights-out/rules/light.ts';
import { COUNSELOR } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import { Sprite } from '../../arena/sprite.ts';
import { createCabin, createPillows, createPowerUps } from './cabin.ts';
import { Camera } from './camera.ts';
import { createCounselor } from './counselor.ts';
import { createEdgeMarks } from './edge-marks.ts';
import { createEffects } from './effects.ts';
import { createDoors, createLightning, isInLightning } from './fittings.ts';
import { createBeams } from './flashlights.ts';
import { createKids } from './kids.ts';
import { createComic, createTeams } from './modes.ts';
import { createMoonlight } from './moonlight.ts';
import { createPlans } from './plan.ts';

interface Scene {
  /** Call once a frame. It draws what the view holds and remembers nothing that matters. */
  draw(view: View): void;
  /** Call once for each event, after drawing the view that holds it. */
  show(event: ViewEvent): void;
  toArena(clientX: number, clientY: number): Point;
}

/** Draws into the `#arena` inside `root`. */
export function createScene(root: HTMLElement): Scene {
  const page = new Sprite(root);
  const arena = page.part('#arena');
  const camera = new Camera(page);
  const edgeMarks = createEdgeMarks(page.part('.arena-clear'), camera);
  const drawBeams = createBeams(arena.part('.arena__beams'));
  const drawPillows = createPillows(arena.part('.arena__pillows'));
  const drawKids = createKids(arena);
  const drawCabin = createCabin(arena);
  const drawPlans = createPlans(arena);
  const drawMoonlight = createMoonlight(arena.part('.arena__near'));
  const drawLightning = createLightning(arena.part('.arena__lightning'));
  const drawDoors = createDoors(arena.part('.arena__doors'));
  const drawTeams = createTeams(arena);
  const drawComic = createComic(arena);
  const drawCounselor = createCounselor(arena);
  const drawPowerUps = createPowerUps(arena.part('.arena__power-ups'));
  const showEffect = createEffects(arena);
  let drawn: View | undefined;

  return {
    draw(view: View): void {
      const { me, others, counselor, surroundings } = view;
      const houseLights = view.seesAll || view.phase === 'countdown' || view.phase === 'over';
      const nightVision = !houseLights && me !== undefined && me.nightVisionTicks > 0;
      const lampOn = houseLights || nightVision;
      const flashlights = (me ? [me, ...others] : others).filter(({ light }) => light !== 'off');
      const inLight = (centre: Point, radiusPx: number): boolean =>
        lampOn ||
        isInLightning(view, centre, radiusPx) ||
        flashlights.some((flashlight) => isLit(flashlight, centre, radiusPx, surroundings)) ||
        (counselor?.stage === 'sweeping' &&
          isLit(counselor, centre, radiusPx, surroundings, COUNSELOR));

      camera.follow(view);
      edgeMarks.draw(view);
      arena.variable('--scale', String(camera.scale));
      arena.attribute('data-phase', view.phase);
      arena.attribute('data-lamp-on', lampOn);
      arena.attribute('data-night-vision', nightVision);
      drawCabin(view);
      drawCounselor(view);
      drawPowerUps(view.powerUps);
      drawBeams(flashlights, surroundings);
      drawPlans(view);
      drawMoonlight(view, lampOn);
      drawLightning(view);
      drawDoors(view, inLight);
      drawPillows(view, inLight);
      drawKids(view, inLight);
      drawTeams(view);
      drawComic(view);
      drawn = view;
    },
    show(event: ViewEvent): void {
      if (!drawn) return;
      showEffect(event, drawn);
      edgeMarks.show(event, drawn);
    },
    toArena: (clientX, clientY) => camera.toArena(clientX, clientY),
  };
}
