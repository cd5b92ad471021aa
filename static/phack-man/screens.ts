import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { CUSHION_INPUTS } from '../../server/arena/protocol/send-policy.ts';
import type { Phase, View } from '../../server/games/phack-man/rules/model/view.ts';
import { MENU_OPENERS, toggleMenu } from '../portal/input/page-state.ts';
import { isFrozen } from './crew.ts';

const UNDER_WAY: readonly (Phase | undefined)[] = ['countdown', 'playing', 'building'];

export function toggleGadgetMenu(): void {
  document.querySelector<HTMLElement>('[data-gadget-menu]')?.click();
}

/**
 * A screen stops time by a request, which would overtake the last inputs in the server's queue and
 * pull the janitor back. So he halts at once, and the click waits until that queue has had time to empty.
 */
export function haltBeforeScreens(halt: () => boolean, signal: AbortSignal): void {
  let isReplaying = false;
  let timer: number | undefined;

  const clicked = (event: MouseEvent): void => {
    const opener =
      event.target instanceof Element && event.target.closest<HTMLElement>(MENU_OPENERS);
    if (!opener || isReplaying || document.hidden || !halt()) return;
    event.preventDefault();
    event.stopPropagation();
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      isReplaying = true;
      opener.click();
      isReplaying = false;
    }, CUSHION_INPUTS * TICK_MS);
  };
  addEventListener('click', clicked, { capture: true, signal });
}

interface PhaseFollower {
  follow(view: View): void;
  /** For a new socket: the run may have moved on without this page, and be in the same phase. */
  forget(): void;
}

/** Tells htmx when the server's phase asks for another screen, or a mate has changed this one, and pauses a tab that is hidden. */
export function followPhase(arena: HTMLElement, signal: AbortSignal): PhaseFollower {
  let current: Phase | undefined;
  /** Building is safe to leave only for someone alone, since it stops no crew's time. */
  let isStill = false;
  const pauseIfHidden = (): void => {
    if (document.hidden && UNDER_WAY.includes(current) && !isStill) toggleMenu();
  };
  document.addEventListener('visibilitychange', pauseIfHidden, { signal });

  const follow = (view: View): void => {
    const { phase, events } = view;
    isStill = isFrozen(view);
    if (phase === current && !events.some(({ kind }) => kind === 'rollCall')) return;
    const keepsScreen = UNDER_WAY.includes(phase) && UNDER_WAY.includes(current);
    current = phase;
    if (!keepsScreen) arena.dispatchEvent(new Event('phase-changed', { bubbles: true }));
    pauseIfHidden();
  };
  const forget = (): void => {
    current = undefined;
  };
  return { follow, forget };
}
