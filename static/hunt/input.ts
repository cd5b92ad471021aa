/** Typing: the command history, where the cursor stays, and room for a phone's keyboard. */
import { element } from './page.ts';
import { closePopup, shownPopup } from './popups.ts';

const LINES_KEPT = 100;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
/** Taller than a browser's own bars, and shorter than any keyboard. */
const KEYBOARD_PX = 150;

/** Puts earlier commands on an input's arrow keys. Down from the newest brings back the draft. */
export class CommandHistory {
  readonly #input: HTMLInputElement;
  #lines: string[];
  #position: number;
  #draft = '';

  constructor(input: HTMLInputElement, lines: string[]) {
    this.#input = input;
    this.#lines = lines;
    this.#position = lines.length;
    input.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.#move(step);
    });
  }

  add(line: string): void {
    if (line.trim() && line !== this.#lines.at(-1)) {
      this.#lines = [...this.#lines, line].slice(-LINES_KEPT);
    }
    this.#position = this.#lines.length;
  }

  #move(step: number): void {
    const position = this.#position + step;
    if (position < 0 || position > this.#lines.length) return;
    if (this.#position === this.#lines.length) this.#draft = this.#input.value;
    this.#position = position;
    this.#input.value = this.#lines[position] ?? this.#draft;
  }
}

/** A phone lays its keyboard over the page. This fits the page into what is left. */
export function makeRoomForKeyboard(viewport: VisualViewport): void {
  const { body, documentElement } = document;

  function fit(): void {
    // Pinching shrinks the viewport too, and multiplying by the scale undoes that.
    const height = viewport.height * viewport.scale;
    const isOpen = documentElement.clientHeight - height > KEYBOARD_PX;
    body.toggleAttribute('data-keyboard', isOpen);
    body.style.setProperty('--visible-height', `${height}px`);
    body.style.setProperty('--visible-top', `${viewport.scale > 1 ? 0 : viewport.offsetTop}px`);
  }

  viewport.addEventListener('resize', fit);
  viewport.addEventListener('scroll', fit);
}

/** Keeps the cursor in the input, without raising a phone's keyboard unasked. */
export function keepCursorIn(input: HTMLInputElement): void {
  element('hunt').addEventListener('mousedown', (event) => {
    const isControl =
      event.target instanceof Element && event.target.closest('button, summary, .verb');
    if (isControl) event.preventDefault();
  });

  // A label would hand the focus to its radio button.
  element('verbs').addEventListener('click', (event) => {
    const { target } = event;
    if (!(target instanceof HTMLLabelElement)) return;
    event.preventDefault();
    target.control?.click();
  });

  // Typing finds the input from anywhere on the page but another text box.
  document.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, target }) => {
    if (target instanceof HTMLInputElement && target.type === 'text') return;
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) input.focus();
  });
}

/** Escape pauses and resumes, as it does in the arenas, unless it has a pop-up to close. */
export function pauseOnEscape(): void {
  document.addEventListener('keydown', ({ key, repeat, isComposing }) => {
    if (key !== 'Escape' || repeat || isComposing) return;
    if (shownPopup()) closePopup();
    else document.querySelector<HTMLElement>('#status [form=pause]')?.click();
  });
}
