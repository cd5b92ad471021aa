import 'htmx.org/dist/ext/hx-ws.js';
import type htmx from 'htmx.org';
import { clearChatWhenSent } from './chat.ts';
import { confirmInPage } from './confirm.ts';
import { showConnection } from './connection.ts';
import { focusNewPanels } from './focus.ts';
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
focusNewPanels();
showConnection();

// htmx may have read the page before its websocket extension arrived.
window.htmx.process(document.body);
