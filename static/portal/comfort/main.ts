import { BoundKey } from './bound-key.ts';
import { enableComfortDialog } from './dialog.ts';
import { enableKeyForm } from './key-form.ts';
import { learnKeyNames } from './key-names.ts';

learnKeyNames();
customElements.define('bound-key', BoundKey);
document.querySelectorAll<HTMLElement>('[data-key-form]').forEach(enableKeyForm);
document.querySelectorAll<HTMLDialogElement>('.comfort-dialog').forEach(enableComfortDialog);
