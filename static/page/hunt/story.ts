import { element } from './dom.ts';

const REPLIES_KEPT = 200;

const story = element('story');
/** Replaced when a page that opened paused catches up. */
const transcript = (): HTMLElement => element('transcript');

export function lastReplyNumber(): string {
  return transcript().lastElementChild?.getAttribute('data-number') ?? '0';
}

export function commandsSoFar(): string[] {
  return [...transcript().querySelectorAll('.echo')].map((echo) => echo.textContent);
}

/** Scrolls to the end, or to the start of the latest turn if that is too long to fit. */
export function showLatestTurn(): void {
  while (transcript().childElementCount > REPLIES_KEPT) transcript().firstElementChild?.remove();
  const turn = [...transcript().querySelectorAll('.echo')].at(-1) ?? transcript();
  scrollToEnd();
  const overshoot = story.getBoundingClientRect().top - turn.getBoundingClientRect().top;
  const margin = Number.parseFloat(getComputedStyle(story).paddingTop);
  if (overshoot > 0) story.scrollTop -= overshoot + margin;
}

/** Only the latest turn's words take Tab, or a long story would stand between the controls. */
export function passOverOldNouns(): void {
  const old = '.reply:has(~ .reply .echo) .noun:not([tabindex])';
  for (const noun of transcript().querySelectorAll<HTMLElement>(old)) noun.tabIndex = -1;
}

export function scrollToEnd(): void {
  story.scrollTop = story.scrollHeight;
}

/** Pencils in the commands that the server has yet to answer. */
export function showUnsent(commands: readonly string[]): void {
  const lines = commands.map((textContent) =>
    Object.assign(document.createElement('p'), { className: 'echo', textContent }),
  );
  element('unsent').replaceChildren(...lines);
}
