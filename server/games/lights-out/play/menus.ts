import type { Viewer } from '../../../arena/protocol/arena-game.ts';
import type { Member } from '../../../party/members.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { pause, resume } from '../rules/match.ts';
import type { State } from '../rules/state.ts';

/** Who has a match's menu open. A pause opens everyone's. */
export class Menus {
  readonly #state: State;
  /** Those whose menu is open while play goes on. */
  readonly #overPlay = new Set<Member>();

  constructor(state: State) {
    this.#state = state;
  }

  isOpenFor(member: Member): boolean {
    return this.#state.pause !== undefined || this.#overPlay.has(member);
  }

  /** Pauses if the member may, and otherwise opens their menu over the play. */
  open(member: Member, viewer: Viewer): void {
    if (this.#state.pause) return;
    if (viewer === 'onlooker' || !pause(this.#state, viewer)) this.#overPlay.add(member);
  }

  close(member: Member, viewer: Viewer): void {
    if (this.#state.pause && (viewer === 'onlooker' || !resume(this.#state, viewer))) {
      throw new Refusal('forbidden', 'For now, only the player who paused can resume.');
    }
    this.#overPlay.delete(member);
  }
}
