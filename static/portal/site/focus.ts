/** When a swap removes the focused control, focus goes to the target, if it has a `tabindex`. */
export function catchDroppedFocus(): void {
  const holders = new WeakMap<object, HTMLElement>();

  document.addEventListener('htmx:before:swap', ({ detail: { ctx } }) => {
    const { target } = ctx;
    if (target instanceof HTMLElement && target.contains(document.activeElement)) {
      holders.set(ctx, target);
    }
  });
  document.addEventListener('htmx:after:swap', ({ detail: { ctx } }) => {
    if (document.activeElement === document.body) holders.get(ctx)?.focus({ preventScroll: true });
  });
}
