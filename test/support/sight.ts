/** What a player can see of a page, at the sizes that players have. */

export const SIZES = {
  laptop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
  'small phone': { width: 320, height: 568 },
  'phone on its side': { width: 844, height: 390 },
  'large phone on its side': { width: 932, height: 430 },
};

/** Those of the selectors whose first match is not wholly in the window and uncovered. */
export function outOfSight(page, selectors) {
  return page.evaluate(
    (all) =>
      all.filter((selector) => {
        const element = document.querySelector(selector);
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isAt = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        return !isAt(top + 2) || !isAt(bottom - 2) || right > innerWidth;
      }),
    selectors,
  );
}

/** The words and controls of the page that show beneath a toast. */
export function coveredByToasts(page) {
  return page.evaluate(() => {
    const covered = new Set();
    const isTelling = (element) =>
      element.matches('main :is(a, button, input, td, th, p, li, h1, h2, h3, dd, #arena)');
    for (const toast of document.querySelectorAll('.toast')) {
      const { left, right, top, bottom } = toast.getBoundingClientRect();
      for (let x = left + 2; x < right; x += 16) {
        for (const y of [top + 2, bottom - 2]) {
          for (const found of document.elementsFromPoint(x, y).filter(isTelling)) {
            covered.add(found.textContent.trim().slice(0, 30) || found.tagName);
          }
        }
      }
    }
    return [...covered];
  });
}
