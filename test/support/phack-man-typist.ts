import { isDeepStrictEqual } from 'node:util';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { phackManKeys } from '../../server/games/phack-man/rules/keys.ts';
import { DIRECTIONS } from '../../server/games/phack-man/rules/maze/grid.ts';
import { isAt } from '../../server/games/phack-man/rules/systems/placement.ts';
import { hasArrived } from '../../server/games/phack-man/rules/tables/arrivals.ts';
import { GADGET_KINDS, typeOf } from '../../server/games/phack-man/rules/tables/gadgets.ts';
import { BuildCursor, spotBeyond, spotsInRange } from '../../static/phack-man/build-cursor.ts';
import { Autoplayer } from '../phack-man/rules/autoplayer/bot.ts';
import { GLANCE_TICKS } from '../phack-man/rules/autoplayer/senses.ts';

/** Long enough for a press to be played behind any waiting steps, and for a frame to tell of it. */
const ANSWER_TICKS = 3 * TICKS_PER_FRAME;

const keyFor = (action) => phackManKeys.defaults[action][0];

/** The autoplayer at a keyboard. It sees only the frames that the page gets. */
export class Typist {
  #keyboard;
  #lockstep;
  #bot;
  #held = [];
  /** Where the page's build cursor is. */
  #cursor;

  constructor(keyboard, lockstep, style) {
    this.#keyboard = keyboard;
    this.#lockstep = lockstep;
    this.#bot = new Autoplayer(style);
  }

  /** Plays from one of the autoplayer's glances to the next, or gives one order. */
  async play(view) {
    const act = () => this.#bot.act(() => view);
    const first = act();
    if (first.order) return this.#give(first.order, view);

    const holds = [first, ...Array.from({ length: GLANCE_TICKS - 1 }, act)].map(holdsOf);
    let ticks = 0;
    for (const [tick, actions] of holds.entries()) {
      ticks += 1;
      if (isDeepStrictEqual(actions, holds[tick + 1])) continue;
      await this.hold(actions);
      await this.#lockstep.runPage(ticks);
      ticks = 0;
    }
    await this.#lockstep.catchUp();
  }

  async hold(actions) {
    const without = (some, others) => some.filter((action) => !others.includes(action));
    for (const action of without(this.#held, actions)) await this.#keyboard.up(keyFor(action));
    for (const action of without(actions, this.#held)) await this.#keyboard.down(keyFor(action));
    this.#held = actions;
  }

  async #give(order, view) {
    await this.hold([]);
    if (order.kind === 'place') await this.#place(order, view);
    else if (order.kind === 'select') await this.#tap(cyclingTo(order.gadget, view));
    else await this.#tap([order.kind === 'use' ? 'use' : 'shoot']);
    await this.#lockstep.run(ANSWER_TICKS);

    const after = this.#lockstep.view;
    if (order.kind === 'use') this.#cursor = new BuildCursor(after).plan(after).at;
  }

  async #place({ gadget, at, facing }, view) {
    const confirming = typeOf(gadget).aimed ? ['use', facing, 'use'] : ['use'];
    await this.#tap([...nudgesBetween(this.#cursor, at, view), ...confirming]);
    this.#cursor = at;
  }

  async #tap(actions) {
    for (const action of actions) {
      await this.#keyboard.press(keyFor(action));
      await this.#lockstep.runPage(1);
    }
  }
}

function holdsOf({ steer, shoot, secure }) {
  return [steer, shoot && 'shoot', secure && 'secure'].filter(Boolean);
}

/** It never opens the gadget menu, so its style must keep to the gadgets that have arrived. */
function cyclingTo(gadget, { activeGadget, floor }) {
  const belt = GADGET_KINDS.filter((kind) => hasArrived(kind, floor));
  if (!belt.includes(gadget)) throw new Error(`The ${gadget} has not arrived by floor ${floor}`);
  const steps = belt.indexOf(gadget) - belt.indexOf(activeGadget);
  return Array(Math.abs(steps)).fill(steps > 0 ? 'next' : 'previous');
}

/** The fewest arrows that take the build cursor there. */
function nudgesBetween(from, to, view) {
  const spots = spotsInRange(view);
  const reached = [{ at: from, nudges: [] }];
  for (const { at, nudges } of reached) {
    if (isAt(at, to)) return nudges;
    for (const way of DIRECTIONS) {
      const next = spotBeyond(spots, at, way);
      if (!reached.some((other) => isAt(other.at, next)))
        reached.push({ at: next, nudges: [...nudges, way] });
    }
  }
  throw new Error(`No arrows take the cursor from ${from.x},${from.y} to ${to.x},${to.y}`);
}
