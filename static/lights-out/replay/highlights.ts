import { runFrames } from '../../arena/stage.ts';
import { createDisplay } from '../display.ts';
import { marksOf } from './controls.ts';
import { Playback } from './playback.ts';
import { loadReplay } from './tape.ts';

const KNOCKOUTS_SHOWN = 3;
const BEFORE_MS = 2500;
const AFTER_MS = 800;

/** Loops a match's last knockouts with the lights on, or its last moments if it had none. */
export async function playHighlights(
  root: HTMLElement,
  tapePath: string,
  signal: AbortSignal,
): Promise<void> {
  const replay = await loadReplay(tapePath);
  if (signal.aborted) return;
  const display = createDisplay(root, signal);
  const playback = new Playback(replay);
  const knockouts = marksOf(replay).filter(({ kind }) => kind === 'knockout');
  const moments = knockouts.slice(-KNOCKOUTS_SHOWN).map(({ atMs }) => atMs);
  let shown = 0;
  let msLeft = 0;

  runFrames((_, elapsedMs) => {
    msLeft -= elapsedMs;
    if (msLeft <= 0) {
      if (!playback.isPlaying) playback.toggle();
      playback.seek((moments[shown++ % moments.length] ?? playback.durationMs) - BEFORE_MS);
      msLeft = BEFORE_MS + AFTER_MS;
    }
    display.draw(playback.advance(elapsedMs));
  }, signal);
}
