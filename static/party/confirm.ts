/** Asks each `hx-confirm` in the page, because a gamepad cannot answer the browser's own box. */
export function confirmInPage(dialog: HTMLDialogElement): void {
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
