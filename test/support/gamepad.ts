const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right Home'.split(' ');

/** Gives the page a standard pad, which it can also reach as `window.pad`. */
export async function plugInGamepad(page) {
  await page.evaluate((names) => {
    const buttons = names.map(() => ({ pressed: false }));
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  }, BUTTONS);
  const set = (name, pressed) =>
    page.evaluate(
      async ([index, pressed]) => {
        window.pad.buttons[index] = { pressed };
        await new Promise(requestAnimationFrame);
      },
      [BUTTONS.indexOf(name), pressed],
    );
  return { set, tap: (name) => set(name, true).then(() => set(name, false)) };
}
