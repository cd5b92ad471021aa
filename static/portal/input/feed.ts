import { actionOf, type Bindings } from '../../../server/portal/key-table.ts';
import type { Actions } from './actions.ts';
import type { Reading } from './reading.ts';

/** Turns one device's successive readings into presses and releases. */
export function createFeed<Action extends string>(
  bindings: Bindings<Action>,
  actions: Actions<Action>,
): (reading: Reading) => void {
  let previous: Reading = new Map();
  return (reading) => {
    for (const control of previous.keys()) if (!reading.has(control)) actions.release(control);
    for (const [control, value] of reading) {
      const action = actionOf(bindings, control);
      if (action === undefined) continue;
      const tilt = value === true ? undefined : value;
      if (previous.has(control)) actions.hold(control, action, tilt);
      else actions.press(control, action, tilt);
    }
    previous = reading;
  };
}
