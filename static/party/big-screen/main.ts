import { enableMuteButton } from '../../portal/sound/speaker.ts';
import { keepScreenOn } from '../../portal/wake-lock.ts';
import { followRoom } from '../room-link.ts';
import { Band } from './music.ts';

const TURN_MS = 9000;

/** Counts down from its `seconds`, unless it is `paused`. The server decides what happens at zero. */
class TimeLeft extends HTMLElement {
  static readonly observedAttributes = ['seconds', 'paused'];
  /** In a shadow, where a morph cannot empty it. */
  readonly #face = this.attachShadow({ mode: 'open' });
  #setAtMs = 0;
  #timer: number | undefined;

  connectedCallback(): void {
    this.#timer = window.setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
  }

  attributeChangedCallback(): void {
    this.#setAtMs = performance.now();
    this.#draw();
  }

  #draw(): void {
    // If it is the server that has gone, the round's clock has stopped too.
    if (this.#face.textContent && document.querySelector('#room-offline[data-offline]')) return;
    const passed = this.hasAttribute('paused') ? 0 : (performance.now() - this.#setAtMs) / 1000;
    const left = Math.max(0, Math.ceil(Number(this.getAttribute('seconds')) - passed));
    this.#face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  }
}

/** Shows its children one at a time, since nobody can scroll a television. */
class TakingTurns extends HTMLElement {
  #turn = 0;
  #timer: number | undefined;

  connectedCallback(): void {
    this.#next();
    this.#timer = window.setInterval(() => this.#next(), TURN_MS);
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
  }

  #next(): void {
    const shown = this.children[this.#turn++ % this.children.length];
    for (const child of this.children) child.toggleAttribute('inert', child !== shown);
  }
}

/** Plays what the scene asks for, and a chime for each arrival and each finisher. */
function accompany(tv: HTMLElement, hint: HTMLElement): void {
  const band = new Band(() => hint.remove());
  const countCheers = (): number => tv.querySelectorAll('.arrivals li, .lane[data-done]').length;
  let cheers = countCheers();

  function follow(): void {
    const isPaused = tv.querySelector('.headline__paused') !== null;
    band.play(isPaused ? undefined : tv.querySelector<HTMLElement>('.scene')?.dataset.music);
    const before = cheers;
    cheers = countCheers();
    if (cheers > before) band.chime(cheers);
  }

  hint.hidden = false;
  new MutationObserver(follow).observe(tv, {
    subtree: true,
    childList: true,
    attributeFilter: ['data-done'],
  });
  follow();
}

customElements.define('time-left', TimeLeft);
customElements.define('taking-turns', TakingTurns);
for (const button of document.querySelectorAll<HTMLElement>('.tv__foot .mute')) {
  enableMuteButton(button);
}
const tv = document.getElementById('tv');
const hint = document.getElementById('tv-silent');
if (tv && hint) {
  keepScreenOn();
  followRoom(tv);
  accompany(tv, hint);
}
