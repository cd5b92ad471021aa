import type { Seat } from '../../../server/arena/protocol/arena-game.ts';
import type { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { minutesAndSeconds } from '../hud.ts';
import type { Playback } from './playback.ts';

const SKIP_MS = 5000;

/** Joins the controls to a playback. Call what it returns once a frame. */
export function createReplayControls(
  deck: Sprite,
  playback: Playback,
  marks: readonly Mark[],
): () => void {
  const button = deck.part('#replay-play');
  const time = deck.part('#replay-time');
  const bar = deck.part('#replay-bar');
  const slider = bar.element as HTMLInputElement;
  const speed = deck.part('#replay-speed').element as HTMLSelectElement;
  const length = clockOf(playback.durationMs);
  let isScrubbing = false;

  const commands = {
    toggle: () => playback.toggle(),
    back: () => playback.seek(playback.atMs - SKIP_MS),
    forward: () => playback.seek(playback.atMs + SKIP_MS),
    previous: () => playback.seek(previousHitMs(marks, playback.atMs) ?? 0),
    next: () => playback.seek(nextHitMs(marks, playback.atMs) ?? playback.durationMs),
  };
  const keys: Record<string, () => void> = {
    Space: commands.toggle,
    ArrowLeft: commands.back,
    ArrowRight: commands.forward,
  };

  button.element.addEventListener('click', commands.toggle);
  deck.part('#replay-previous').element.addEventListener('click', commands.previous);
  deck.part('#replay-next').element.addEventListener('click', commands.next);
  drawMarks(deck.part('.replay-marks'), marks, playback.durationMs);

  slider.max = String(Math.ceil(playback.durationMs));
  slider.addEventListener('input', () => playback.seek(slider.valueAsNumber));
  slider.addEventListener('pointerdown', () => {
    isScrubbing = playback.isPlaying;
    if (isScrubbing) playback.toggle();
  });
  for (const release of ['pointerup', 'pointercancel']) {
    window.addEventListener(release, () => {
      if (isScrubbing && playback.atMs < playback.durationMs) playback.toggle();
      isScrubbing = false;
    });
  }

  // Read at the start too: a browser may restore the form, and it works while the replay loads.
  const readChoices = (): void => {
    const { value } = deck.part('[name=eyes]:checked').element as HTMLInputElement;
    playback.viewpoint = value === 'lit' ? value : Number(value);
    playback.speed = Number(speed.value);
  };
  deck.element.addEventListener('change', readChoices);
  readChoices();

  window.addEventListener('keydown', (event) => {
    const command = keys[event.code];
    if (!command || event.ctrlKey || event.metaKey || event.altKey || isForFocusedControl(event))
      return;
    event.preventDefault();
    command();
  });

  return () => {
    const now = clockOf(playback.atMs);
    slider.valueAsNumber = Math.ceil(playback.atMs);
    bar.attribute('aria-valuetext', `${now} of ${length}`);
    time.text(`${now} / ${length}`);
    button.attribute('aria-label', playback.isPlaying ? 'Pause' : 'Play');
    button.attribute('data-playing', playback.isPlaying);
  };
}

function isForFocusedControl({ code, target }: KeyboardEvent): boolean {
  const owners =
    code === 'Space' ? 'select, button, [type=checkbox]' : 'select, input:not([type=range])';
  return target instanceof Element && target.matches(owners);
}

function clockOf(ms: number): string {
  return minutesAndSeconds(Math.floor(ms / 1000));
}

/** A jump lands this long before a hit, to show the throw. */
const LEAD_IN_MS = 2000;
/** Pressing "previous" again within this goes further back, instead of to the same hit. */
const REPEAT_MS = 1000;

/** A hit or a knockout, marked on the seek bar. */
interface Mark {
  kind: 'hit' | 'knockout';
  seat: Seat;
  atMs: number;
}

export function marksOf(replay: Replay): Mark[] {
  return replay.timesMs.flatMap((atMs, index) =>
    replay
      .eventsAt(index, 'lit')
      .flatMap((event) => ('seat' in event ? { kind: event.kind, seat: event.seat, atMs } : [])),
  );
}

function drawMarks(bar: Sprite, marks: readonly Mark[], durationMs: number): void {
  for (const { kind, seat, atMs } of marks) {
    const mark = bar.add(`replay-mark replay-mark--${kind}`);
    mark.attribute('data-seat', String(seat));
    mark.element.style.left = `${(100 * atMs) / durationMs}%`;
  }
}

export function nextHitMs(marks: readonly Mark[], fromMs: number): number | undefined {
  return leadIns(marks).find((ms) => ms > fromMs);
}

export function previousHitMs(marks: readonly Mark[], fromMs: number): number | undefined {
  return leadIns(marks).findLast((ms) => ms < fromMs - REPEAT_MS);
}

function leadIns(marks: readonly Mark[]): number[] {
  return marks.map(({ atMs }) => atMs - LEAD_IN_MS);
}
