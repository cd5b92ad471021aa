import { element } from './dom.ts';
import { closePopup, openPopup } from './popups.ts';

/** Taller than a browser's own bars, and shorter than any keyboard. */
const KEYBOARD_PX = 150;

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
    if (openPopup()) closePopup();
    else document.querySelector<HTMLElement>('#status [form=pause]')?.click();
  });
}
