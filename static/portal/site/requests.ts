// What every page does around an htmx request.

const UNREACHABLE = 'Cannot reach the arcade. Check your connection, then try again or reload.';

/** Shows a toast when a request gets no answer, or an error page that is not ours. */
export function reportFailedRequests(): void {
  const toast = document.createElement('p');
  toast.className = 'toast toast--error';
  toast.role = 'alert';
  toast.textContent = UNREACHABLE;

  const report = (): void => {
    if (!toast.isConnected) document.getElementById('toasts')?.append(toast);
  };

  document.addEventListener('htmx:error', ({ detail: { ctx } }) => {
    if (ctx && ctx.text === undefined) report();
  });
  document.addEventListener('htmx:after:request', (event) => {
    const { status = 0, headers } = event.detail.ctx.response ?? {};
    // All our own HTML varies by this header. htmx would swap in a proxy's error page as readily.
    if (status < 400 || headers?.get('vary')?.match(/HX-Request/i)) return toast.remove();
    event.preventDefault();
    report();
  });
}

/** When a swap removes the focused control, focus goes to the target, if it has a `tabindex`. */
export function keepFocusAcrossSwaps(): void {
  const focusedTargets = new WeakMap<object, HTMLElement>();

  document.addEventListener('htmx:before:swap', ({ detail: { ctx } }) => {
    const { target } = ctx;
    if (target instanceof HTMLElement && target.contains(document.activeElement)) {
      focusedTargets.set(ctx, target);
    }
  });
  document.addEventListener('htmx:after:swap', ({ detail: { ctx } }) => {
    if (document.activeElement === document.body)
      focusedTargets.get(ctx)?.focus({ preventScroll: true });
  });
}
