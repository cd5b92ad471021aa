/** Dealing with whoever else is in the house. */
import { wayTo } from '../hints/leads.ts';
import { canSee } from '../living/light.ts';
import { lootOf, ratsAbout, thiefOf } from '../living/rats.ts';
import { waysToScare } from '../living/thieving.ts';
import { visitorsHere } from '../living/visitors.ts';
import { allOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { here } from '../world/house.ts';
import { type Action, done, type Reaction, type Response, refused } from './action.ts';
import { give } from './giving.ts';
import { travel } from './moving.ts';

const GREETINGS = ['talk', 'ask', 'hello', 'trickOrTreat'];

function tugOfWar(game: Game): Response {
  const ways = `You could [offer it a swap|trade], wait until it goes home, or ${waysToScare(game)}.`;
  return { ...refused(`You pull. The rat pulls harder. ${ways}`), sound: 'squeak' };
}

export const guardLoot: Reaction = (game, { verb, object, other }) => {
  const isLoot = [object, other].some((thing) => thing && thiefOf(game, thing.id));
  return isLoot && verb !== 'examine' ? tugOfWar(game) : undefined;
};

export const meetVisitor: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const visitors = visitorsHere(game);
  const isOffered = verb === 'use' && visitors.some(({ thing }) => thing.id === other?.id);
  if (isOffered) return give(game, command);
  const isGreeting = GREETINGS.includes(verb);
  const visitor = visitors.findLast(({ thing }) => (object ? thing.id === object.id : isGreeting));
  if (!visitor) return undefined;
  const { thing, news = '', kind } = visitor;
  if (isGreeting || verb === 'answer') return done(`${thing.replies.talk ?? ''}\n${news}`);
  if (verb !== 'examine') return undefined;
  if (kind === 'rat' && !canSee(game)) return done('Warm, bristly, and examining you back.');
  return done(`${thing.description}\n${news}`);
};

/** Tells a careful player when to sneak. */
export const listenForRats: Reaction = (game, { verb, object }) => {
  if (verb !== 'listen' || object) return undefined;
  const { exits, replies } = here(game);
  const ways = exits
    .filter(({ to }) => ratsAbout(game).some(({ state }) => state.room === to))
    .map(({ direction }) => `[${direction}|sneak ${direction}]`);
  if (ways.length === 0) return undefined;
  return done(
    `${replies.listen ?? ''}\nThere are claws next door. Tiptoe if you go ${allOf(ways)}.`,
  );
};

/** One room closer to the nearest thief. */
export const pursue: Action = (game, command) => {
  const [way] = ratsAbout(game)
    .filter((rat) => lootOf(game, rat))
    .map(({ state }) => wayTo(game, state.room))
    .sort((a, b) => a.length - b.length);
  if (!way)
    return refused('No rat is carrying anything of yours. What they take ends up in their nest.');
  const [exit] = way;
  return exit ? travel('walk')(game, { ...command, direction: exit.direction }) : tugOfWar(game);
};
