import { followRoom } from './room-link.ts';

interface RequestDetail {
  ctx: { request: { body: URLSearchParams }; response: { status: number } };
}

/** Takes out only what was sent, so a refused message stays, and so does the start of the next. */
function clearChatWhenSent(): void {
  document.addEventListener('htmx:after:request', (event) => {
    const { request, response } = (event as CustomEvent<RequestDetail>).detail.ctx;
    const field = document.querySelector<HTMLInputElement>('#chat-form input');
    if (!field || event.target !== field.form || response.status !== 200) return;
    const sent = request.body.get(field.name) ?? '';
    if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
  });
}

/** Asks each `hx-confirm` in the page, because a gamepad cannot answer the browser's own box. */
function confirmInPage(dialog: HTMLDialogElement): void {
  document.addEventListener('htmx:confirm', (event) => {
    event.preventDefault();
    const { ctx, issueRequest, dropRequest } = event.detail;
    const answer = (): void => (dialog.returnValue === 'yes' ? issueRequest() : dropRequest());
    dialog.querySelector('p')?.replaceChildren(ctx.sourceElement.getAttribute('hx-confirm') ?? '');
    dialog.returnValue = '';
    dialog.addEventListener('close', answer, { once: true });
    dialog.showModal();
  });
}

/** Counts down from the number that it holds. The server decides what happens at zero. */
class SecondsLeft extends HTMLElement {
  #timer: number | undefined;

  connectedCallback(): void {
    const endsAtMs = performance.now() + Number(this.textContent) * 1000;
    this.#timer = window.setInterval(() => {
      this.textContent = String(Math.max(0, Math.round((endsAtMs - performance.now()) / 1000)));
    }, 1000);
  }

  disconnectedCallback(): void {
    clearInterval(this.#timer);
  }
}

// The server does not know which folds the host has opened.
window.htmx.config.morphIgnore?.push('open');
customElements.define('seconds-left', SecondsLeft);
clearChatWhenSent();
for (const dialog of document.querySelectorAll<HTMLDialogElement>('#confirm')) {
  confirmInPage(dialog);
}
for (const room of document.querySelectorAll<HTMLElement>('[data-live]')) followRoom(room);
