import type { View } from '../../server/games/lights-out/rules/view.ts';
import { isModeOn } from '../arena/stage.ts';
import type { Clip } from './replay/clip.ts';

let playing: LastKnockout | undefined;

/** Call once a frame. While the scoreboard is replaying, this is the view for the arena to draw. */
export function replayedView(elapsedMs: number): View | undefined {
  return playing?.advance(elapsedMs);
}

/**
 * The part of a scoreboard that replays the end of its `data-tape` in the arena beside it. It has a
 * `data-state` from the moment that the scoreboard shows.
 */
export class LastKnockout extends HTMLElement {
  #clip: Clip | undefined;

  connectedCallback(): void {
    this.querySelector('button')?.addEventListener('click', () => this.#play(playing !== this));
    void this.#arrive();
  }

  disconnectedCallback(): void {
    if (playing === this) playing = undefined;
  }

  advance(elapsedMs: number): View | undefined {
    const view = this.#clip?.advance(elapsedMs);
    if (!view) this.#play(false);
    return view;
  }

  async #arrive(): Promise<void> {
    const entrances = this.parentElement?.getAnimations() ?? [];
    // The scores do not depend on it, so a tape that does not load is simply not offered.
    const loading = this.#load().catch(() => undefined);
    await Promise.allSettled(entrances.map(({ finished }) => finished));
    this.dataset.state = 'empty';
    this.#clip = await loading;
    if (this.#clip && this.isConnected) this.#play(!isModeOn('reduced-motion'));
  }

  /** The code for replays is fetched only now, so that it delays no countdown. */
  async #load(): Promise<Clip | undefined> {
    const { tape } = this.dataset;
    if (!tape) return undefined;
    const { loadLastBlow } = await import('./replay/clip.ts');
    return loadLastBlow(tape);
  }

  #play(isOn: boolean): void {
    playing = isOn ? this : undefined;
    this.dataset.state = isOn ? 'playing' : 'still';
    this.#clip?.rewind();
  }
}
