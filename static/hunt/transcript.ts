/** The scrolling transcript: what it holds, and which part of it is in view. */
import { element } from './page.ts';

const REPLIES_KEPT = 200;
/** Leaves out the opening, which is an event too, but should be read from its start. */
const EVENT_IN_LATEST_TURN =
  '[data-outcome=event]:not([data-number="1"], :has(h2, ~ .reply .echo))';

const story = element('story');
/** Replaced when a page that opened paused catches up. */
const transcript = (): HTMLElement => element('transcript');

/** In a race the opening ends with an event, which is no reason to skip the rest of it. */
const lastAtLoad = lastReplyNumber();

export function lastReplyNumber(): string {
  return transcript().lastElementChild?.getAttribute('data-number') ?? '0';
}

export function commandsSoFar(): string[] {
  return [...transcript().querySelectorAll('.echo')].map((echo) => echo.textContent);
}

/**
 * Shows the latest turn whole, and on a phone folds the picture away if that is what it takes.
 * One that is still too long opens at its start, unless that would hide an event.
 */
export function showLatestTurn(): void {
  while (transcript().childElementCount > REPLIES_KEPT) transcript().firstElementChild?.remove();
  const turn = [...transcript().querySelectorAll('.echo')].at(-1) ?? transcript();
  const overshootAtEnd = (): number => {
    scrollToEnd();
    return story.getBoundingClientRect().top - turn.getBoundingClientRect().top;
  };
  const hunt = element('hunt');
  hunt.removeAttribute('data-crowded');
  hunt.toggleAttribute('data-crowded', turn !== transcript() && overshootAtEnd() > 0);

  const overshoot = overshootAtEnd();
  const isOpening = turn === transcript() && lastReplyNumber() === lastAtLoad;
  const hasEvent = !isOpening && transcript().querySelector(EVENT_IN_LATEST_TURN) !== null;
  const margin = Number.parseFloat(getComputedStyle(story).paddingTop);
  if (overshoot > 0 && !hasEvent) story.scrollTop -= overshoot + margin;
}

/** The transcript's height changes with the window, a phone's keyboard, toasts and the buttons. */
export function keepLatestTurnInView(): void {
  // An element also reports a resize when it is taken off the page.
  const refit = (): void => {
    if (story.isConnected) showLatestTurn();
  };
  const observer = new ResizeObserver(refit);
  for (const id of ['hunt', 'dock']) observer.observe(element(id));
  void document.fonts.ready.then(refit);
}

/** Only the latest turn's buttons take Tab, or reaching the controls would take dozens of presses. */
export function untabOldNouns(): void {
  const old = '.reply:has(~ .reply .echo) .noun:not([tabindex])';
  for (const noun of transcript().querySelectorAll<HTMLElement>(old)) noun.tabIndex = -1;
}

export function scrollToEnd(): void {
  story.scrollTop = story.scrollHeight;
}

/** Shows, faintly, the commands that the server has yet to answer. */
export function showUnsent(commands: readonly string[]): void {
  const lines = commands.map((textContent) =>
    Object.assign(document.createElement('p'), { className: 'echo', textContent }),
  );
  element('unsent').replaceChildren(...lines);
}
