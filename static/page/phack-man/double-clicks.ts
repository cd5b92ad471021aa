/** A quick server answers between the clicks of a double click, whose second would buy again. */
export function ignoreSecondClicks(): void {
  document.addEventListener('click', (event) => {
    const { detail, target } = event;
    if (detail > 1 && target instanceof Element && target.closest('[data-screen] form')) {
      event.preventDefault();
    }
  });
}
