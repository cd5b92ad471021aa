const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right Home'.split(' ');

/** Gives the page a standard pad, which it can also reach as `window.pad`. */
export async function plugInGamepad(page) {
  await page.evaluate(async (names) => {
    const buttons = names.map(() => ({ pressed: false }));
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
    // Whatever is down at the page's first look does not count as a press.
    await new Promise(requestAnimationFrame);
  }, BUTTONS);

  /** Each state lasts exactly one frame, so a tap never repeats, however slow the machine. */
  const set = (name, ...states) =>
    page.evaluate(
      async ([index, states]) => {
        for (const pressed of states) {
          window.pad.buttons[index] = { pressed };
          await new Promise(requestAnimationFrame);
        }
      },
      [BUTTONS.indexOf(name), states],
    );
  return { set, tap: (name) => set(name, true, false) };
}
