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

export function currentRoom(): string | undefined {
  return document.querySelector<HTMLElement>('[data-room]')?.dataset.room;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomToken(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
