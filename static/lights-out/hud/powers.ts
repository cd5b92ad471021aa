import { TICKS_PER_SECOND } from '../../../server/arena/protocol/arena-game.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';

/** The viewer's power-ups, with the seconds that each has left. An extra heart joins the hearts. */
export function createPowers(page: Sprite): (view: View) => void {
  const chipFor = (power: string): Sprite => page.part(`.hud-powers [data-power="${power}"]`);
  const drawNightVision = createTimer(chipFor('nightVision'));
  const drawSpeedBoost = createTimer(chipFor('speedBoost'));
  const bouncingPillow = chipFor('bouncingPillow');

  return ({ me }) => {
    drawNightVision(me?.nightVisionTicks ?? 0);
    drawSpeedBoost(me?.boostTicks ?? 0);
    bouncingPillow.show(me?.bouncingPillow === true);
  };
}

function createTimer(chip: Sprite): (ticksLeft: number) => void {
  const seconds = chip.part('b');
  return (ticksLeft) => {
    chip.show(ticksLeft > 0);
    seconds.text(`${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s`);
  };
}
