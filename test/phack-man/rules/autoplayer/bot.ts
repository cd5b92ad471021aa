import { type Bot, ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { IDLE, type Input } from '../../../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../../../server/games/phack-man/rules/model/view.ts';
import { move } from '../../../../server/games/phack-man/rules/systems/janitor-movement.ts';
import { CREW } from '../../../../server/games/phack-man/rules/tables/crew.ts';
import { Errands } from './errands.ts';
import { mineFor, remoteBombFor, shouldDetonate, spreadBombFor } from './ordnance.ts';
import { GLANCE_TICKS, isShielded, sense } from './senses.ts';
import { inputFor, intentOf } from './tactics.ts';
import { hasEscort, shouldHandOver } from './teamwork.ts';

/** The least play between one stop to build and the next. */
const BETWEEN_STOPS_TICKS = ticksIn(0.4);

/** Plays the floors. The screens between them are `shopping.ts`'s. */
export class Autoplayer implements Bot<View, Input> {
  #style;
  #errands;
  #lastSeen;
  #lastSeenAt = 0;
  #intent;
  /** Between glances he knows where he is by feel. */
  #body;
  #nextGlance = 0;
  #nextStop = 0;
  #nextHandover = 0;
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
      this.#intent = undefined;
      if (view.phase === 'building') return { ...IDLE, order: this.#build(view) };
      // A first press starts a countdown that is waiting for one.
      if (view.phase !== 'playing') return { ...IDLE, steer: view.me.facing };
      const order = this.#glance(view);
      if (order) return { ...IDLE, order: this.#unhurried(view, order) };
    }
    this.#errands.ticks += 1;
    const input = inputFor(this.#intent, this.#body);
    this.#body = move(this.#body, input, this.#lastSeen.chart, this.#lastSeen.hazards);
    return input;
  }

  #arrive(view) {
    this.#errands = new Errands(this.#style, view.floor);
    this.#nextStop = 0;
    this.#nextHandover = 0;
    this.#remember(view);
  }

  #remember(view) {
    const { x, y, facing, turn, turnTicks, carrying } = view.me;
    // `move` copies its body on every tick, so it is given no more than it reads.
    this.#body = { x, y, facing, turn, turnTicks, carrying };
    this.#lastSeen = view;
    this.#lastSeenAt = this.#errands.ticks;
    this.#nextGlance = this.#errands.ticks + GLANCE_TICKS;
  }

  /** Decides what to do until the next glance, or answers with an order that must come first. */
  #glance(view) {
    const { ticks } = this.#errands;
    if (view.me.down) return this.#intend(view, {});
    const sensed = sense(view, this.#lastSeen, ticks - this.#lastSeenAt);
    const { threats } = sensed;
    if (shouldDetonate(view, threats)) return using(view, 'remoteBomb');

    const mayHandOver = view.me.carrying && ticks >= this.#nextHandover;
    const isHandingOver = mayHandOver && shouldHandOver(view, threats);
    if (!view.me.carrying || isHandingOver) this.#nextHandover = ticks + CREW.handoverTicks;
    if (isHandingOver) return { kind: 'handOver' };

    const summons = this.#errands.review(view);
    if (summons) return { kind: 'ping', at: summons };
    const intent = intentOf(view, sensed, this.#errands);
    this.#wasCornered = intent.isCornered;
    if (ticks >= this.#nextStop && this.#placing(view, threats)) return using(view, 'spreadMine');
    return this.#intend(view, intent);
  }

  #intend(view, intent) {
    this.#intent = intent;
    this.#remember(view);
  }

  /** While he builds he can take in where everything is. */
  #build(view) {
    this.#remember(view);
    this.#nextStop = this.#errands.ticks + BETWEEN_STOPS_TICKS;
    const placing = this.#placing(view, sense(view, view).threats);
    if (!placing) return { kind: 'resume' };
    if (view.activeGadget !== placing.gadget) return { kind: 'select', gadget: placing.gadget };
    this.#errands.done(placing);
    return this.#unhurried(view, { kind: 'place', ...placing });
  }

  /** In a crew time runs on while he builds, and each placing takes him a glance to aim. */
  #unhurried(view, order) {
    if (view.mates.length > 0 && (order.kind === 'use' || order.kind === 'place'))
      this.#intend(view, {});
    return order;
  }

  #placing(view, threats) {
    if (view.crucible.lifted === 1) {
      // He cannot afford to stand still, so he leaves it to an escort.
      if (view.me.carrying && hasEscort(view)) return undefined;
      const bomb = this.#style.throwsBombs ? spreadBombFor(view, threats) : undefined;
      return bomb ?? mineFor(view, threats);
    }
    // Before the carry a barrier is the cheaper thing to spend, since it grows back.
    return (
      (this.#wasCornered && !isShielded(view) ? mineFor(view, threats) : undefined) ??
      remoteBombFor(view, threats) ??
      this.#errands.placing(view)
    );
  }
}

function using({ activeGadget }, gadget) {
  return activeGadget === gadget ? { kind: 'use' } : { kind: 'select', gadget };
}
