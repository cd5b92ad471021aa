import { TICKS_PER_SECOND } from '../../../server/arena/protocol/arena-game.ts';
import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { minutesAndSeconds } from '../../../server/platform/clock.ts';
import { Sprite } from '../../arena/sprite.ts';
import { createHearts } from './hearts.ts';
import { createLessons } from './lessons.ts';
import { createNotices } from './notices.ts';
import { createPowers } from './powers.ts';

export interface Hud {
  /** Cheap enough to call every frame. */
  update(view: View): void;
}

const WARNING_SECONDS = MATCH.warningTicks / TICKS_PER_SECOND;

export function createHud(root: HTMLElement): Hud {
  const page = new Sprite(root);
  const own = page.part('.hud-own');
  const drawOwnHearts = createHearts(own.part('.hearts'));
  const ammo = own.part('.hud-ammo');
  const clock = page.part('.hud-clock');
  const countdown = page.part('.hud-countdown');
  const drawPowers = createPowers(page);
  const drawNotice = createNotices(page);
  const teach = createLessons(page);
  const players = page.parts('.hud-players [data-seat]').map((row) => ({
    row,
    seat: Number(row.element.dataset.seat),
    drawHearts: createHearts(row.part('.hearts')),
  }));

  return {
    update(view: View): void {
      const { me, roster, secondsLeft } = view;
      for (const { row, seat, drawHearts } of players) {
        const hearts = roster.find((entry) => entry.seat === seat)?.hearts;
        row.show(hearts !== undefined);
        if (hearts === undefined) continue;
        row.attribute('data-out', hearts === 0);
        drawHearts(hearts);
        if (seat === me?.seat) drawOwnHearts(hearts);
      }

      ammo.show(me !== undefined);
      ammo.attribute('data-armed', me?.hasPillow === true);
      ammo.attribute('aria-label', me?.hasPillow ? 'Holding a pillow' : 'No pillow');
      clock.text(minutesAndSeconds(secondsLeft));
      clock.attribute('data-urgent', view.suddenDeath || secondsLeft <= WARNING_SECONDS);
      countdown.text(view.phase === 'countdown' ? String(view.countdown) : '');
      drawPowers(view);
      drawNotice(view);
      teach(view);
    },
  };
}
