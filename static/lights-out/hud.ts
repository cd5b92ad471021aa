import { TICKS_PER_SECOND } from '../../server/arena/protocol/arena-game.ts';
import { magnitude } from '../../server/games/kit/geometry.ts';
import { CABINS } from '../../server/games/lights-out/rules/cabins/index.ts';
import { MATCH, PLAYER } from '../../server/games/lights-out/rules/tuning.ts';
import type { Me, View, ViewEvent } from '../../server/games/lights-out/rules/view.ts';
import { createSwitch, Sprite } from '../arena/sprite.ts';
import { createModeHud, modeNoticeFor } from './mode-hud.ts';
import { playerIn } from './views.ts';

interface Hud {
  /** Cheap enough to call every frame. */
  update(view: View): void;
}

const WARNING_SECONDS = MATCH.warningTicks / TICKS_PER_SECOND;

export function createHud(root: HTMLElement): Hud {
  const page = new Sprite(root);
  const own = page.part('.hud-own');
  const drawOwnHearts = createHearts(own.part('.hearts'));
  const ownSeat = Number(own.element.dataset.seat);
  const ammo = own.part('.hud-ammo');
  const clock = page.part('.hud-clock');
  const countdown = page.part('.hud-countdown');
  const drawPowers = createPowers(page);
  const showNotice = createSwitch(page, 'notice');
  const cabinNotice = page.part('[data-notice="cabin"]');
  const drawMode = createModeHud(page);
  const drawTutorial = createTutorial(page);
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
        if (seat === ownSeat) drawOwnHearts(hearts);
      }

      page.attribute('data-watching', !playerIn(view));
      ammo.show(me !== undefined);
      ammo.attribute('data-armed', me?.hasPillow === true);
      ammo.attribute('aria-label', me?.hasPillow ? 'Holding a pillow' : 'No pillow');
      clock.text(minutesAndSeconds(secondsLeft));
      clock.attribute('data-urgent', view.suddenDeath || secondsLeft <= WARNING_SECONDS);
      countdown.text(view.phase === 'countdown' ? String(view.countdown) : '');
      drawPowers(view);
      drawMode(view);
      cabinNotice.text(CABINS[view.cabin].blurb);
      const introduction = view.phase === 'countdown' && me ? 'cabin' : undefined;
      showNotice(noticeFor(view) ?? modeNoticeFor(view) ?? introduction);
      drawTutorial(view);
      for (const event of view.events) shout(page, event);
    },
  };
}

/** 125 becomes "2:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A row of hearts. Each of the starting hearts leaves a gap when it is lost. */
function createHearts(row: Sprite): (count: number) => void {
  const hearts = Array.from({ length: MATCH.lives.max }, () => row.add('heart'));
  for (const heart of hearts) heart.show(false);
  let startingCount: number | undefined;

  return (count) => {
    startingCount ??= count;
    const places = Math.max(startingCount, count);
    row.attribute('aria-label', count === 1 ? '1 heart' : `${count} hearts`);
    hearts.forEach((heart, index) => {
      heart.show(index < places);
      heart.attribute('data-lost', index >= count);
    });
  };
}

/** The viewer's power-ups, with the seconds that each has left. An extra heart joins the hearts. */
function createPowers(page: Sprite): (view: View) => void {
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

/** Each has its words in the template, under `data-shout`. */
const SHOUT_MS: Partial<Record<ViewEvent['kind'], number>> = { horn: 900, suddenDeath: 1800 };

function shout(page: Sprite, { kind }: ViewEvent): void {
  const durationMs = SHOUT_MS[kind];
  if (!durationMs) return;
  page.part(`[data-shout="${kind}"]`).element.animate({ opacity: [1, 1, 1, 0] }, durationMs);
}

/** Each has its words in the template, under `data-notice`. */
type Notice = 'onlooking' | 'spectating' | 'counselor' | 'drowsy' | 'snoring' | 'suddenDeath';

/** One line on how things stand for the viewer. */
function noticeFor({
  phase,
  me,
  roster,
  seesAll,
  counselor,
  suddenDeath,
}: View): Notice | undefined {
  if (phase === 'over') return undefined;
  // Only a replay shows everything to someone with no seat, and that needs no explaining.
  if (!me) return seesAll ? undefined : 'onlooking';
  if (roster.some(({ seat, hearts }) => seat === me.seat && hearts === 0)) return 'spectating';
  if (counselor) return 'counselor';
  if (me.alertness !== 'awake') return me.alertness;
  return suddenDeath ? 'suddenDeath' : undefined;
}

const SECONDS_PER_LESSON = 7;
const RUNNING_PX_PER_SECOND = (PLAYER.walkPxPerSecond + PLAYER.sprintPxPerSecond) / 2;

function pxPerSecond({ vx, vy }: Me): number {
  return magnitude(vx, vy) * TICKS_PER_SECOND;
}

/** In the order taught. Each has its words in the template, under `data-lesson`. */
const LESSONS: Record<string, (me: Me) => boolean> = {
  move: (me) => pxPerSecond(me) > 0,
  light: (me) => me.light !== 'off',
  // Being hit drops a pillow too, and teaches nothing.
  throw: (me) => !me.hasPillow && !me.invincible,
  sprint: (me) => pxPerSecond(me) > RUNNING_PX_PER_SECOND,
};

/** Shows one prompt at a time, until the player has done it or its seconds of play have passed. */
function createTutorial(page: Sprite): (view: View) => void {
  const lessons = Object.entries(LESSONS).map(([name, isDoing]) => ({
    prompt: page.part(`[data-lesson="${name}"]`),
    isDoing,
    over: false,
    shownWithSecondsLeft: undefined as number | undefined,
  }));

  return ({ me, phase, seesAll, secondsLeft }) => {
    const canLearn = me !== undefined && !seesAll && (phase === 'playing' || phase === 'countdown');
    const current = canLearn ? lessons.find(({ over }) => !over) : undefined;
    if (current) {
      current.shownWithSecondsLeft ??= secondsLeft;
      current.over = current.shownWithSecondsLeft - secondsLeft >= SECONDS_PER_LESSON;
    }
    for (const lesson of lessons) {
      lesson.over ||= canLearn && lesson.isDoing(me);
      lesson.prompt.show(lesson === current);
    }
  };
}
