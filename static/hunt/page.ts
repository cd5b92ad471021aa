/** Finds the parts of a run's page, and reads what the server has written on them. */

/** An element that the run's page always has. */
export function element<Kind extends HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Kind;
}

/** `running`, `paused` or `over`, as the server last said. */
export function runStatus(): string {
  return element('status').dataset.status ?? '';
}

/** A race has no saves, and only its host can pause it. */
export function isRace(): boolean {
  return element('hunt').hasAttribute('data-race');
}

export function currentRoom(): string | undefined {
  return document.querySelector<HTMLElement>('[data-room]')?.dataset.room;
}

/** A big house's plan scrolls. */
export function showRoomOnPlan(): void {
  const plan = element('plan');
  const scroller = plan.closest('[data-open]') ?? plan;
  const room = plan.querySelector('.plan__room:has([data-here]) rect');
  if (!room) return;
  const { top, height } = scroller.getBoundingClientRect();
  scroller.scrollTop += room.getBoundingClientRect().top - (top + height / 2);
}

/** The address of something of the run's, such as `commands`. */
export function addressOf(resource: string): string {
  return `${element('hunt').dataset.path}/${resource}`;
}

/** Handles a form in place of the browser. `handle` gets the value of the button that was pressed. */
export function onSubmit(formId: string, handle: (value: string) => void): void {
  element<HTMLFormElement>(formId).addEventListener('submit', (event) => {
    event.preventDefault();
    handle(event.submitter?.getAttribute('value') ?? '');
  });
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomToken(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
