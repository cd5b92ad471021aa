/** What the player is told when a hunt turns into practice. */
import type { Content } from '../content/content.ts';
import type { Game, Run } from '../run.ts';
import { announce, type Draft, record } from '../transcript.ts';
import { describeRoom } from '../world/describe.ts';

const NOW_PRACTICE = 'This hunt is practice now, and stays off the leaderboard.';

/** The news, and then the room in which it leaves the player. */
export function arrival(game: Game, news: string): Draft {
  return { outcome: 'done', text: `${news} ${NOW_PRACTICE}\n${describeRoom(game)}` };
}

/** Makes a saved game a run of its own. */
export function reopen(content: Content, saved: Run, name: string): Run {
  const game = { content, run: { ...saved, practice: true } };
  record(game, { ...arrival(game, `Loaded “${name}”.`), outcome: 'event' });
  return game.run;
}

/** For a run whose answers the player could have learned elsewhere. */
export function forfeitRanking(content: Content, run: Run, reason: string): void {
  if (run.practice) return;
  run.practice = true;
  announce({ content, run }, `${reason} ${NOW_PRACTICE}`);
}
