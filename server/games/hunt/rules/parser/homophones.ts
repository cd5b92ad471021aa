/** Words that dictation writes for others that sound the same. */
import type { Grammar } from './grammar.ts';
import type { Repair } from './typos.ts';
import { stem } from './words.ts';

/** Each word meant, and what it may be written as. None ends a run or touches a save. */
const HOMOPHONES = `
  to too two 2, for four fore 4, in inn, through threw, read reed red, wait weight,
  close clothes, check cheque, wear where ware, see sea, ring wring, pour poor pore, break brake,
  peek peak, stairs stares, cellar seller, hall haul, key quay, mail male, drawer draw,
  chute shoot, knight night, bear bare, flower flour, flour flower, pane pain, piece peace,
  sweet suite, witch which, board bored, hole whole, pail pale, gate gait, bell belle,
  sleigh slay, fir fur, hare hair, carrot carat, cereal serial, mantel mantle, urn earn`;

const MEANT = new Map(
  HOMOPHONES.split(',').flatMap((group) => {
    const [meant = '', ...written] = group.trim().split(' ');
    return written.map((word) => [word, meant] as const);
  }),
);

/** The words that may have been misheard. A name in this house is taken as it stands. */
export function mishearingsIn({ nounStems }: Grammar, words: readonly string[]): Repair[] {
  return [...new Set(words)].flatMap((typed) => {
    const meant = MEANT.get(typed);
    return meant && !nounStems.has(stem(typed)) ? { typed, meant } : [];
  });
}
