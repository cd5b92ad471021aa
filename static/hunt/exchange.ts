import type { Htmx } from 'htmx.org';
import { windClock } from './clock.ts';
import { currentRoom, element, randomToken, runStatus } from './dom.ts';
import { noteContact, noteReason, SILENCE_MS } from './outage.ts';
import { listenForNews } from './sounds.ts';
import { lastReplyNumber, showLatestTurn } from './story.ts';

// Loaded once, by the site's own script.
declare const htmx: Htmx;

/** A post may be crossing a slow network. A poll is cheap to give up and ask again. */
const TIMEOUT_MS = { POST: 2 * SILENCE_MS, GET: SILENCE_MS };
/** After an answer as slow as this, the server may have stalled and not counted the time. */
const SLOW_MS = 1000;
/** The server is busy, or a proxy cannot reach it. */
const PASSING_STATUSES = [429, 502, 503, 504];

export type Fields = Record<string, string>;
export type Delivery = 'accepted' | 'refused' | 'unreachable';

let watcher = randomToken();
/** The page's clock may disagree with the server's. */
let isClockInDoubt = false;

/** Names this showing of the page to the server. */
export function currentWatcher(): string {
  return watcher;
}

/** Each showing has its own name, so that a late farewell cannot pause the next. */
export function beginShowing(): void {
  watcher = randomToken();
  noteContact();
}

export function addressOf(resource: string): string {
  return `${element('hunt').dataset.path}/${resource}`;
}

export async function post(resource: string, fields: Fields): Promise<Delivery> {
  const body = new URLSearchParams({ watcher, ...fields, after: lastReplyNumber() });
  return exchange(addressOf(resource), { method: 'POST', body }, new AbortController());
}

/** Asks what the house has done by itself. */
export async function poll(control: AbortController): Promise<Delivery> {
  // A running hunt answers a page that is paused with everything, the time included.
  const status = isClockInDoubt ? 'paused' : runStatus();
  const query = new URLSearchParams({ status, watcher, after: lastReplyNumber() });
  return exchange(`${addressOf('changes')}?${query}`, { method: 'GET' }, control);
}

// htmx swaps the answer but does not fetch it: its own queue would run on past a failed send.
async function exchange(
  url: string,
  init: RequestInit & { method: 'GET' | 'POST' },
  control: AbortController,
): Promise<Delivery> {
  const sentAt = performance.now();
  const timeout = setTimeout(() => control.abort(), TIMEOUT_MS[init.method]);
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, {
      ...init,
      headers: { 'HX-Request': 'true', 'Curfew-Stamp': pageStamp() },
      signal: control.signal,
    });
    text = await response.text();
  } catch {
    isClockInDoubt = true;
    return 'unreachable';
  } finally {
    clearTimeout(timeout);
  }
  if (PASSING_STATUSES.includes(response.status)) {
    noteReason(text);
    isClockInDoubt = true;
    return 'unreachable';
  }
  noteContact();
  isClockInDoubt = performance.now() - sentAt > SLOW_MS;
  const elsewhere = response.headers.get('HX-Redirect');
  if (elsewhere) location.assign(elsewhere);
  else if (text) await show(text);
  return response.ok ? 'accepted' : 'refused';
}

/** Says whose page this is, in case the browser has become someone else's. */
function pageStamp(): string {
  return String(new FormData(element<HTMLFormElement>('prompt')).get('stamp'));
}

async function show(text: string): Promise<void> {
  const lastReply = lastReplyNumber();
  const room = currentRoom();
  const focused = document.activeElement;
  const soundNews = listenForNews();
  await htmx.swap({ text, sourceElement: document.body, target: document.body, swap: 'none' });
  // The button that had the focus may be gone, or now hidden.
  if (focused?.getClientRects().length === 0) element('command').focus();
  windClock();
  soundNews();
  if (lastReplyNumber() === lastReply) return;
  // A row that was scrolled along would hide its newcomers.
  element('finds').scrollTo(0, 0);
  if (currentRoom() !== room) element('things').scrollTo(0, 0);
  showLatestTurn();
}
