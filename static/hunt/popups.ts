/**
 * The list, the map, the bonuses and the saves. Safari 16 has no popovers, so without a script a
 * form opens each as the page's `:target`. With one, they open in place.
 */
import { element, onSubmit, showRoomOnPlan } from './page.ts';

let focusedBefore: Element | null = null;

export function shownPopup(): HTMLElement | null {
  return document.querySelector('.popup:is([data-open], :target)');
}

export function closePopup(): void {
  const popup = shownPopup();
  if (!popup) return;
  const hadFocus = popup.contains(document.activeElement);
  popup.removeAttribute('data-open');
  // Its button was pressed before this script had loaded.
  if (popup.matches(':target')) location.replace('#');
  if (hadFocus && focusedBefore instanceof HTMLElement) focusedBefore.focus();
}

function toggle(popup: HTMLElement): void {
  const wasOpen = popup === shownPopup();
  closePopup();
  if (wasOpen) return;
  focusedBefore = document.activeElement;
  popup.toggleAttribute('data-open', true);
  showRoomOnPlan();
  // Taking the cursor from the input and handing it back would raise a phone's keyboard.
  if (focusedBefore !== element('command')) popup.focus();
}

/** A pop-up also closes on a press outside it, and when Tab leaves it for something it would hide. */
export function enablePopups(): void {
  for (const popup of document.querySelectorAll<HTMLElement>('.popup')) {
    onSubmit(`open-${popup.id}`, () => toggle(popup));
  }
  onSubmit('close-popup', closePopup);

  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, ({ target }) => {
      const id = shownPopup()?.id;
      if (!id || !(target instanceof Element)) return;
      if (!target.closest(`#${id}, [aria-controls=${id}]`)) closePopup();
    });
  }
}
