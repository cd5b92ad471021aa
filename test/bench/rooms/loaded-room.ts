import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';
import { Player, type Tally } from './player.ts';

const LONGEST_MATCH = { lives: String(MATCH.lives.max), minutes: String(MATCH.minutes.max) };

/** Four new guests who play one match after another until they are told to leave. */
export class LoadedRoom {
  readonly #path: string;
  readonly #players: Player[];
  readonly #playing: Promise<void>;
  #endMatch: (() => void) | undefined;
  #isLeaving = false;

  static async open(origin: string, tally: Tally): Promise<LoadedRoom> {
    const players = Array.from({ length: MATCH.players.max }, () => new Player(origin, tally));
    const [host, ...guests] = players;
    const path = await host.post('/lights-out/rooms');
    await host.post(`${path}/settings`, LONGEST_MATCH);
    for (const guest of guests) await guest.post('/rooms/join', { code: path.split('/').at(-1) });
    await Promise.all(players.map((player) => player.openPage(path)));
    return new LoadedRoom(path, players);
  }

  private constructor(path: string, players: Player[]) {
    this.#path = path;
    this.#players = players;
    this.#playing = this.#keepPlaying();
  }

  catchUp(nowMs: number): void {
    for (const player of this.#players) player.catchUp(nowMs);
  }

  async leave(): Promise<void> {
    this.#isLeaving = true;
    this.#endMatch?.();
    await this.#playing;
    for (const player of this.#players) await player.post(`${this.#path}/leave`);
  }

  async #keepPlaying(): Promise<void> {
    const [host, ...guests] = this.#players;
    while (!this.#isLeaving) {
      // A match that all have quit ends on its next turn, and until then this is refused.
      for (const guest of guests) while (!(await guest.post(`${this.#path}/again`)));
      if (!(await host.post(`${this.#path}/start`))) throw new Error('A match did not start');
      if (!this.#isLeaving) await this.#playMatch();
    }
  }

  /** Someone who is out would only watch, so the first knockout ends the match. */
  async #playMatch(): Promise<void> {
    let matches: Promise<void>[];
    await new Promise<unknown>((end) => {
      this.#endMatch = () => end(undefined);
      matches = this.#players.map((player) => player.play(this.#path, this.#endMatch));
      Promise.race(matches).then(end);
    });
    for (const player of this.#players) await player.post(`${this.#path}/quit`);
    await Promise.all(matches);
  }
}
