import type htmx from 'htmx.org';
import { clearChatWhenSent } from './chat.ts';
import { confirmInPage } from './confirm.ts';
import { followRoom } from './room-link.ts';
import { SecondsLeft } from './seconds-left.ts';

declare global {
  interface Window {
    /** Set by the site's script, which runs first. Importing htmx here would start a second one. */
    htmx: typeof htmx;
  }
}

customElements.define('seconds-left', SecondsLeft);
clearChatWhenSent();
for (const dialog of document.querySelectorAll<HTMLDialogElement>('#confirm'))
  confirmInPage(dialog);
for (const room of document.querySelectorAll<HTMLElement>('[data-live]')) followRoom(room);
