import { type Bot, ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { IDLE, type Input } from '../../../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../../../server/games/phack-man/rules/model/view.ts';
import { move } from '../../../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { Errands } from './errands.ts';
import { mineFor, remoteBombFor, shouldDetonate, spreadBombFor } from './ordnance.ts';
import { GLANCE_TICKS, threatsTo } from './senses.ts';
import { inputFor, intentOf } from './tactics.ts';

/** The least play between one stop of time and the next. */
const BETWEEN_STOPS_TICKS = ticksIn(0.4);

/** Plays the floors. The screens between them are `shopping.ts`'s. */
export class Autoplayer implements Bot<View, Input> {
  #style;
  #errands;
  #lastSeen;
  #intent;
  /** Between glances he knows where he is by feel. */
  #body;
  #nextGlance = 0;
  #nextStop = 0;
  #wasCornered = false;

  constructor(style) {
    this.#style = style;
  }

  get isGathering() {
    return this.#errands?.plan === undefined;
  }

  act(look: () => View): Input {
    if (!this.#intent || this.#errands.ticks >= this.#nextGlance) {
      const view = look();
      if (view.floor !== this.#errands?.floor) this.#arrive(view);
      const order = view.phase === 'building' ? this.#stoppedOrder(view) : this.#glance(view);
      if (order || view.phase !== 'playing') {
        this.#intent = undefined;
        return { ...IDLE, order };
      }
    }
    this.#errands.ticks += 1;
    const input = inputFor(this.#intent, this.#body);
    this.#body = move(this.#body, input, this.#lastSeen.chart, this.#lastSeen.hazards);
    return input;
  }

  #arrive(view) {
    this.#errands = new Errands(this.#style, view.floor);
    this.#lastSeen = view;
    this.#nextGlance = 0;
    this.#nextStop = 0;
  }

  /** Decides what to do until the next glance, and answers with any order that must come first. */
  #glance(view) {
    if (view.phase !== 'playing') return undefined;
    const { ticks } = this.#errands;
    const threats = threatsTo(view, this.#lastSeen, ticks - (this.#nextGlance - GLANCE_TICKS));
    if (shouldDetonate(view, threats)) return using(view, 'remoteBomb');
    this.#errands.review(view);
    const intent = intentOf(view, threats, this.#errands);
    if (ticks >= this.#nextStop && this.#placing(view, threats, intent.isCornered)) {
      this.#intent = undefined;
      this.#wasCornered = intent.isCornered;
      return using(view, 'spreadMine');
    }
    this.#intent = intent;
    this.#lastSeen = view;
    this.#body = bodyOf(view.me);
    this.#nextGlance = ticks + GLANCE_TICKS;
    return undefined;
  }

  /** With time stopped he can take in where everything is. */
  #stoppedOrder(view) {
    this.#lastSeen = view;
    this.#nextGlance = this.#errands.ticks + GLANCE_TICKS;
    this.#nextStop = this.#errands.ticks + BETWEEN_STOPS_TICKS;
    const placing = this.#placing(view, threatsTo(view, view), this.#wasCornered);
    if (!placing) return { kind: 'resume' };
    if (view.activeGadget !== placing.gadget) return { kind: 'select', gadget: placing.gadget };
    this.#errands.done(placing);
    return { kind: 'place', ...placing };
  }

  #placing(view, threats, isCornered) {
    if (view.me.carrying) {
      const bomb = this.#style.throwsBombs ? spreadBombFor(view, threats) : undefined;
      return bomb ?? mineFor(view, threats);
    }
    return (
      (isCornered && !isShielded(view) ? mineFor(view, threats) : undefined) ??
      remoteBombFor(view, threats) ??
      this.#errands.placing(view)
    );
  }
}

/** `move` copies its body on every tick, so it is given no more than it reads. */
function bodyOf({ x, y, facing, turn, turnTicks, carrying }) {
  return { x, y, facing, turn, turnTicks, carrying };
}

/** Before the carry a barrier is the cheaper thing to spend, since it grows back. */
function isShielded({ me, drones }) {
  return me.invulnerable || drones.some(({ barriers }) => barriers > 0);
}

function using({ activeGadget }, gadget) {
  return activeGadget === gadget ? { kind: 'use' } : { kind: 'select', gadget };
}
