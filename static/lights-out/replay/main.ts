import type { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';
import { Sprite } from '../../arena/sprite.ts';
import { runFrames } from '../../arena/stage.ts';
import { createDisplay } from '../display.ts';
import { createReplayControls, marksOf } from './controls.ts';
import { Playback } from './playback.ts';
import { loadReplay } from './tape.ts';

const viewer = new Sprite(document.body).part('#replay');

viewer.attribute('data-state', 'loading');
loadReplay(viewer.element.dataset.tape ?? '').then(watch, () =>
  viewer.attribute('data-state', 'failed'),
);

function watch(replay: Replay): void {
  viewer.attribute('data-state', 'ready');
  const { signal } = new AbortController();
  const display = createDisplay(viewer.part('lights-out-arena').element, signal);
  const playback = new Playback(replay);
  const drawControls = createReplayControls(viewer.part('.replay-deck'), playback, marksOf(replay));

  viewer.part('.arena-frame').element.addEventListener('click', () => playback.toggle());
  playback.toggle();
  runFrames((_, elapsedMs) => {
    display.draw(playback.advance(elapsedMs));
    drawControls();
  }, signal);
}
