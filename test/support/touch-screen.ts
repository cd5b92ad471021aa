const THUMBS = ['left', 'right'];

/** Two thumbs on a page, as real touch events. Playwright's own touch screen can only tap. */
export async function touchScreenOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const placeWith =
    (type) =>
    (thumb, { x, y }) => {
      down.set(thumb, { id: THUMBS.indexOf(thumb), x, y });
      return send(type, [...down.values()]);
    };

  return {
    put: placeWith('touchStart'),
    move: placeWith('touchMove'),
    lift(thumb) {
      const point = down.get(thumb);
      down.delete(thumb);
      return send('touchEnd', [point]);
    },
  };
}
