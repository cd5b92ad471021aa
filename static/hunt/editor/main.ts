// The editor saves as its author types. This keeps the answers from disturbing her, and says
// whether everything is saved.
import type Htmx from 'htmx.org';

declare const htmx: typeof Htmx;

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const RETRY_MS = 5000;
const STATES = {
  saving: 'Saving…',
  failed: 'Not saved yet. What you typed is still here.',
};

const desk = document.getElementById('desk') as HTMLFormElement;

/** The names of the fields that she has changed since the last post, and of those in it. */
let edited = new Set<string>();
let sent = new Set<string>();
let isPosting = false;
/** What held the button that is being posted, innermost first. */
let aroundPress: Element[] = [];
/** The link or button that she pressed while something was still to be saved. */
let waiting: HTMLElement | undefined;

const fields = (): HTMLElement[] => [...desk.querySelectorAll<HTMLElement>('[data-field]')];
const nameOf = (field: HTMLElement): string => field.dataset.field ?? '';
const controlsIn = (field: HTMLElement): Control[] => [
  ...field.querySelectorAll<Control>('input:not([type=hidden]), textarea, select'),
];
const isPending = (): boolean => edited.size + sent.size > 0;
const isRefused = (): boolean => desk.querySelector('[data-unsaved]') !== null;

function showState(state: keyof typeof STATES): void {
  const line = document.getElementById('save-state');
  if (!line || line.dataset.state === state) return;
  line.dataset.state = state;
  line.textContent = STATES[state];
}

// A gallery stays open while she tries its pictures.
htmx.config.morphIgnore?.push('open');

desk.addEventListener('input', ({ target }) => {
  const field = (target as HTMLElement).closest<HTMLElement>('[data-field]');
  if (!field) return;
  if (target instanceof HTMLSelectElement && target.dataset.addsTo) insertPhrase(target);
  edited.add(nameOf(field));
  waiting = undefined;
  showState('saving');
});

function insertPhrase(select: HTMLSelectElement): void {
  const text = document.getElementById(select.dataset.addsTo ?? '') as HTMLTextAreaElement;
  const at = text.selectionEnd || text.value.length;
  const space = /\S/.test(text.value.charAt(at - 1)) ? ' ' : '';
  text.setRangeText(space + select.value, at, at, 'end');
  select.value = '';
  text.focus();
}

// A post may have queued behind another, so it is read from the form only now, as it leaves.
desk.addEventListener('htmx:before:request', (event) => {
  const { request } = event.detail.ctx;
  const press = (request.body as URLSearchParams).get('press');
  if (!press && !request.submitter && edited.size === 0) return event.preventDefault();
  [sent, edited, isPosting] = [edited, new Set(), true];
  aroundPress = ['.joint', '[data-field]', '#lock', 'section'].flatMap(
    (selector) => request.submitter?.closest(selector) ?? [],
  );
  const form = new FormData(desk);
  for (const field of fields()) {
    const name = nameOf(field);
    if (sent.has(name) || 'unsaved' in field.dataset) continue;
    for (const prefix of ['', 'was:', 'add:']) form.delete(prefix + name);
  }
  if (press) form.set('press', press);
  request.body = new URLSearchParams([...form].map(([name, value]) => [name, `${value}`]));
});

/** What she is in the middle of, to put back after a swap. */
const held = new Map<Control, { value: string; checked: boolean }>();
let isAnswered = false;

desk.addEventListener('htmx:after:request', ({ detail: { ctx } }) => {
  // An ended session or a proxy answers with neither.
  const headers = ctx.response?.headers;
  isAnswered = Boolean(headers?.has('hx-replace-url') || headers?.has('hx-redirect'));
  if (!isAnswered) return;
  for (const field of fields()) {
    const name = nameOf(field);
    // Its `was` must stay too, or a change from another tab would seem to be one that she has seen.
    field.toggleAttribute('hx-morph-skip', edited.has(name) && !sent.has(name));
    for (const control of controlsIn(field)) {
      if (edited.has(name) || (sent.has(name) && control === document.activeElement)) {
        held.set(control, { value: control.value, checked: control.matches(':checked') });
      }
    }
  }
  sent = new Set();
});

desk.addEventListener('htmx:finally:request', ({ detail: { ctx } }) => {
  if (!isPosting) return;
  isPosting = false;
  if (isAnswered) finishSwap();
  else {
    edited = new Set([...edited, ...sent]);
    sent = new Set();
    waiting = undefined;
    if (edited.size > 0) showState('failed');
    const isWorthRetrying = !ctx.response || ctx.response.status >= 429;
    if (isWorthRetrying) setTimeout(() => desk.dispatchEvent(new Event('change')), RETRY_MS);
  }
  isAnswered = false;
});

/** A morph sets what each control starts as, which a control that has been used no longer follows. */
function finishSwap(): void {
  for (const field of fields()) {
    field.removeAttribute('hx-morph-skip');
    for (const control of controlsIn(field)) {
      const { value, checked } = held.get(control) ?? defaultsOf(control);
      if (control.value !== value) control.value = value;
      if (control instanceof HTMLInputElement) control.checked = checked;
    }
  }
  held.clear();
  for (const field of desk.querySelectorAll('[data-unsaved]')) unfold(field);
  keepFocus();
  document.body.dispatchEvent(new Event('draft-saved'));
  if (isPending()) showState('saving');
  else {
    if (!isRefused()) waiting?.click();
    waiting = undefined;
  }
}

function unfold(field: Element | null): void {
  field?.closest('#thing-more')?.setAttribute('open', '');
}

// Older browsers do not open a fold for a problem's link to a field in it.
const showLinked = (): void => unfold(document.getElementById(location.hash.slice(1)));
addEventListener('hashchange', showLinked);
showLinked();

/** Focus goes to a new room, and otherwise stays near a button that its own press has removed. */
function keepFocus(): void {
  const built = desk.querySelector<HTMLElement>('[data-built]');
  if (built) built.focus();
  else if (document.activeElement === document.body) {
    const near = aroundPress.find(({ isConnected }) => isConnected);
    near?.querySelector<HTMLElement>('input:not([type=hidden]), textarea, select, button')?.focus();
  }
}

function defaultsOf(control: Control): { value: string; checked: boolean } {
  if (control instanceof HTMLSelectElement) {
    const option = [...control.options].find(({ defaultSelected }) => defaultSelected);
    return { value: option?.value ?? '', checked: false };
  }
  const isBox = control.type === 'checkbox' || control.type === 'radio';
  return {
    value: isBox ? control.value : control.defaultValue,
    checked: control.hasAttribute('checked'),
  };
}

// Leaving waits for the save, so that Test play and Publish get the house as she sees it.
document.addEventListener('click', (event) => {
  const way = (event.target as Element).closest<HTMLElement>('a[href], form:not(#desk) button');
  const hasFailed = document.querySelector('#save-state[data-state=failed]') !== null;
  if (!way || !isPending() || hasFailed || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  waiting = way;
  desk.dispatchEvent(new Event('change'));
});

addEventListener('beforeunload', (event) => {
  if (isPending() || isRefused()) event.preventDefault();
});

// Safari 16 cannot ask in CSS whether scripts run.
document.documentElement.toggleAttribute('data-autosaves', true);
