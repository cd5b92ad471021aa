/**
 * Which cards a hunt turns up. They are worked out from the run and are no part of it, so they
 * touch none of its random streams, and undo or a save has nothing to copy.
 */
import { fraction, pick, seedRandom } from '../../kit/random.ts';
import { isPlayerMade } from '../house-ids.ts';
import type { Reply, Run } from '../rules/index.ts';
import { DECK, type Rarity } from './deck.ts';

interface CardHunt {
  id: string;
  houseId: string;
  run: Run;
}

/** The chance of each better rarity. The rest are common. */
type Odds = Record<Exclude<Rarity, 'common'>, number>;

const USUAL: Odds = { rare: 0.18, legendary: 0.02 };
const GOOD: Odds = { rare: 0.45, legendary: 0.1 };

/** Unlike the ticks of a list that is carried, this never falls, so no card turns up twice. */
const listedFinds = ({ ticked, finds, list }: Run): number =>
  ticked?.length ?? finds.filter(({ id }) => list.includes(id)).length;

/** Each gives one card. Treasure that lies by the door reaches none, so quitting early earns nothing. */
const MILESTONES = {
  'second-listed': { odds: USUAL, isReached: (run) => listedFinds(run) >= 2 },
  'fourth-listed': { odds: USUAL, isReached: (run) => listedFinds(run) >= 4 },
  'twelfth-treasure': { odds: USUAL, isReached: (run) => run.finds.length >= 12 },
  'whole-list': { odds: GOOD, isReached: (run) => run.listCompletedAtMs !== undefined },
} satisfies Record<string, { odds: Odds; isReached(run: Run): boolean }>;

export type Milestone = keyof typeof MILESTONES;

export function milestonesOf(run: Run): Milestone[] {
  return (Object.keys(MILESTONES) as Milestone[]).filter((name) => MILESTONES[name].isReached(run));
}

/** None in practice, or in a house that a player wrote, who could put the whole list in the first room. */
export function cardsFoundIn(hunt: CardHunt, milestones = milestonesOf(hunt.run)): string[] {
  if (hunt.run.practice || isPlayerMade(hunt.houseId)) return [];
  return milestones.map((milestone) => cardAt(hunt, milestone));
}

/** The hunt's new replies, the last of which shows any cards found since it stood at `before`. */
export function withNewCards(hunt: CardHunt, before: Milestone[], replies: Reply[]): Reply[] {
  const reached = milestonesOf(hunt.run).filter((milestone) => !before.includes(milestone));
  const cards = cardsFoundIn(hunt, reached);
  const last = replies.at(-1);
  return last && cards.length > 0 ? replies.with(-1, { ...last, cards }) : replies;
}

/** The seed keeps it secret, and the run's id gives friends different cards in one daily house. */
function cardAt({ id, run }: CardHunt, milestone: Milestone): string {
  const random = seedRandom(`${run.seed}/${id}/${milestone}`);
  const rarity = rarityAt(fraction(random), MILESTONES[milestone].odds);
  const cards = DECK.filter((card) => card.rarity === rarity);
  return pick(random, cards).id;
}

function rarityAt(roll: number, { rare, legendary }: Odds): Rarity {
  if (roll < legendary) return 'legendary';
  return roll < legendary + rare ? 'rare' : 'common';
}
