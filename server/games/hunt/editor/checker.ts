/** Finds what is wrong with a house, and whether it can be won. */
import { type HouseDocument, type Problem, solve, validate } from '../rules/index.ts';

export interface Verdict {
  /** A house that the solver cannot win has at least one. */
  problems: Problem[];
  /** The commands with which the solver won. */
  route: string[] | undefined;
}

export class Checker {
  async check(document: HouseDocument): Promise<Verdict> {
    const { content, problems } = validate(document);
    if (!content) return { problems, route: undefined };
    const { won, commands, lastRoom } = solve(content, { difficulty: 'normal', seed: 1 });
    if (won) return { problems: [], route: commands };
    const message = `a player would get stuck in the ${lastRoom}`;
    return { problems: [{ path: ['list'], message }], route: undefined };
  }
}
