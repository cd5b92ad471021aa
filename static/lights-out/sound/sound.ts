import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { enableMuteButton, Speaker } from '../../portal/sound/speaker.ts';
import { voicesIn } from './hearing.ts';

/** One for the page, so that a click in the lobby has woken it before the countdown. */
const speaker = new Speaker();

/** Enables the mute button in `root`. What it returns plays a view's events. */
export function createSound(root: HTMLElement, signal: AbortSignal): (view: View) => void {
  for (const button of root.querySelectorAll<HTMLElement>('.mute'))
    enableMuteButton(button, signal);
  speaker.wake();
  return (view) => {
    for (const voice of voicesIn(view)) speaker.play(voice);
  };
}
