const CONFIRMATION_MS = 2000;

/** `navigator.clipboard` is missing over plain HTTP, where the older command still works. */
export function enableCopyButtons(): void {
  document.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.copies) return;
    const field = document.getElementById(target.dataset.copies);
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    field.select();
    if (!document.execCommand('copy')) return;
    target.dataset.label ??= target.textContent;
    target.textContent = 'Copied';
    setTimeout(() => {
      target.textContent = target.dataset.label ?? '';
    }, CONFIRMATION_MS);
  });
}
