const UNREACHABLE = 'Cannot reach the arcade. Check your connection, then try again or reload.';

/** Speaks for the server when a request gets no answer from it. */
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
