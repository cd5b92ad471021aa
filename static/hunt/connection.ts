/** Requests to the server, the swapping in of its answers, and the notice shown when none comes. */
import type { Htmx } from 'htmx.org';
import { longestSilenceMs, POLLING_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { startClock, stopClock } from './clock.ts';
import {
  addressOf,
  currentRoom,
  element,
  isRace,
  randomToken,
  runStatus,
  showRoomOnPlan,
} from './page.ts';
import { watchForSounds } from './sounds.ts';
import { lastReplyNumber, showLatestTurn } from './transcript.ts';

// Loaded once, by the site's own script.
declare const htmx: Htmx;

/** The server stops the run's clock after this long without a request, so the page does too. */
const SILENCE_MS = longestSilenceMs(POLLING_PATIENCE);
/** A post may be crossing a slow network. A poll is cheap to give up and ask again. */
const TIMEOUT_MS = { POST: 2 * SILENCE_MS, GET: SILENCE_MS };
/** After an answer as slow as this, the server may have stalled and not counted the time. */
const SLOW_MS = 1000;
/** The server is busy, or a proxy cannot reach it. */
const RETRY_STATUSES = [429, 502, 503, 504];

export type Fields = Record<string, string>;
export type Delivery = 'accepted' | 'refused' | 'unreachable';

let watcher = randomToken();
/** The server's name for what the page shows, so that it need send only what differs. */
let shown = '';
/** The page's clock may disagree with the server's. */
let isClockInDoubt = false;
/** The last reason that the server gave, such as a restart. It is kept through the silence after. */
let outageReason: string | undefined;
let hasStoppedClock = false;
let silenceTimer: number | undefined;

/** The id by which the server tells this page from others that show the run. */
export function currentWatcher(): string {
  return watcher;
}

/** Call when the page becomes visible, so that a late report that it was hidden cannot pause the run. */
export function renewWatcher(): void {
  watcher = randomToken();
  noteContact();
}

export async function post(resource: string, fields: Fields): Promise<Delivery> {
  const body = new URLSearchParams({ watcher, ...fields, after: lastReplyNumber() });
  return request(addressOf(resource), { method: 'POST', body }, new AbortController());
}

/** Asks for what has happened without a command, such as a rat's arrival. */
export async function poll(control: AbortController): Promise<Delivery> {
  // Claiming to be paused makes the server send a running hunt's whole status, with the time.
  const status = isClockInDoubt ? 'paused' : runStatus();
  const query = new URLSearchParams({ status, watcher, after: lastReplyNumber() });
  return request(`${addressOf('changes')}?${query}`, { method: 'GET' }, control);
}

// htmx swaps the answer but does not fetch it: its own queue would run on past a failed send.
async function request(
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
      headers: {
        'HX-Request': 'true',
        'Curfew-Stamp': pageStamp(),
        'Curfew-Shown': shown,
      },
      signal: control.signal,
    });
    text = await response.text();
  } catch {
    isClockInDoubt = true;
    return 'unreachable';
  } finally {
    clearTimeout(timeout);
  }
  if (RETRY_STATUSES.includes(response.status)) {
    noteReason(text);
    isClockInDoubt = true;
    return 'unreachable';
  }
  noteContact();
  isClockInDoubt = performance.now() - sentAt > SLOW_MS;
  const elsewhere = response.headers.get('HX-Redirect');
  if (elsewhere) location.assign(elsewhere);
  else if (text) await swapIn(text);
  if (response.status === 200) shown = response.headers.get('Curfew-Shown') ?? '';
  return response.ok ? 'accepted' : 'refused';
}

/** Says whose page this is, in case the browser has become someone else's. */
function pageStamp(): string {
  return String(new FormData(element<HTMLFormElement>('prompt')).get('stamp'));
}

async function swapIn(text: string): Promise<void> {
  const lastReply = lastReplyNumber();
  const room = currentRoom();
  const focused = document.activeElement;
  const playSounds = watchForSounds();
  await htmx.swap({ text, sourceElement: document.body, target: document.body, swap: 'none' });
  // The button that had the focus may be gone, or now hidden.
  if (focused?.getClientRects().length === 0) element('command').focus();
  startClock();
  playSounds();
  if (lastReplyNumber() === lastReply) return;
  // A row of buttons that was scrolled sideways would hide the new ones.
  element('finds').scrollTo(0, 0);
  if (currentRoom() !== room) {
    element('things').scrollTo(0, 0);
    showRoomOnPlan();
  }
  showLatestTurn();
}

/** Takes the reason from the server's toast. A proxy's error page has none. */
function noteReason(html: string): void {
  const answer = new DOMParser().parseFromString(html, 'text/html');
  outageReason = answer.querySelector('.toast--error')?.textContent ?? outageReason;
}

/** Clears the notice, and starts to time the next silence. */
function noteContact(): void {
  outageReason = undefined;
  hasStoppedClock = false;
  element('offline').hidden = true;
  clearTimeout(silenceTimer);
  silenceTimer = window.setTimeout(() => {
    if (document.hidden || runStatus() !== 'running') return;
    // A race's clock waits for nobody.
    if (!isRace()) {
      stopClock();
      hasStoppedClock = !element('clock').closest('[hidden]');
    }
    showOutage();
  }, SILENCE_MS);
}

/** The run is gone or the player has signed out, so the page will ask no more. */
export function stopWaiting(): void {
  clearTimeout(silenceTimer);
  stopClock();
}

export function showOutage(): void {
  const cause = outageReason ?? 'Cannot reach the arcade.';
  const text = hasStoppedClock ? `${cause} The clock has stopped.` : cause;
  // Writing the same words again would have a screen reader repeat them.
  if (element('outage').textContent !== text) element('outage').textContent = text;
  element('offline').hidden = false;
}
