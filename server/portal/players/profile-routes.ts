import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { ListedResult } from '../../../db/portal/results.ts';
import { keepForm, type RefusedForm } from '../../http/errors.ts';
import { optional, readFields, wholeNumber } from '../../http/fields.ts';
import { playerOf } from '../../http/player-cookie.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import type { AchievementProgress } from '../achievements/achievements.ts';
import type { Best } from '../boards/leaderboards.ts';
import type { NightLink, Portrait } from '../catalogue.ts';
import type { ChallengeSummary } from '../challenges/challenges.ts';
import type { Streak } from '../daily/streak.ts';
import type { GameListing } from '../listing.ts';
import type { Portal } from '../portal.ts';
import type { Unfinished } from '../unfinished.ts';

interface GameRecord {
  game: GameListing;
  bests: Best[];
  achievements: AchievementProgress[];
}

interface Profile {
  refused: RefusedForm | undefined;
  portrait: Portrait | undefined;
  unfinished: Unfinished[];
  nights: NightLink[];
  challenges: ChallengeSummary[];
  streaks: { game: string; streak: Streak }[];
  /** The games' own sections, as HTML. */
  showcase: string[];
  page: number;
  history: { rows: ListedResult[]; hasMore: boolean };
  /** The game with the most to show comes first. */
  records: GameRecord[];
}

const profilePage = template<Profile>('portal/me/page');
const renamedFragment = template<Pick<Profile, 'refused'>>('portal/me/renamed');

const pageQuery = z.object({ page: optional(wholeNumber('The page', 1, 1_000_000)) });
const nameForm = z.object({ name: z.string() });

export async function profileRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  const { players, results, leaderboards, achievements, catalogue } = portal;

  function showProfile(reply: FastifyReply, refused?: RefusedForm): Promise<FastifyReply> {
    const { player } = reply.request;
    const { page = 1 } = readFields(pageQuery, reply.request.query);
    const records = catalogue.listings.map((game) => ({
      game,
      bests: player ? leaderboards.bestsOf(game, player) : [],
      achievements: achievements.progressIn(game, player?.id),
    }));
    return reply.page(profilePage, {
      refused,
      portrait: catalogue.games.find((game) => game.portraitOf)?.portraitOf?.(player),
      unfinished: player ? catalogue.unfinishedFor(player.id) : [],
      nights: player ? catalogue.rooms.nightsOf(player.id) : [],
      showcase: player ? catalogue.games.flatMap((game) => game.showcaseFor?.(player) ?? []) : [],
      challenges: player ? portal.challenges.listFor(player.id) : [],
      streaks: catalogue.listings
        .map(({ id }) => ({ game: id, streak: portal.daily.streakOf(id, player?.id) }))
        .filter(({ streak }) => streak.best > 0),
      page,
      history: player ? results.historyOf(player.id, page) : { rows: [], hasMore: false },
      records: records.toSorted((one, other) => earnedIn(other) - earnedIn(one)),
    });
  }

  app.get('/me', (_, reply) => showProfile(reply));

  const renaming = { errorHandler: keepForm(showProfile), config: { welcomesNewcomers: true } };

  app.post('/me', renaming, (request, reply) => {
    const { name } = readFields(nameForm, request.body);
    request.player = players.rename(playerOf(request), name);
    return isHtmx(request)
      ? reply.fragment(renamedFragment, { refused: undefined })
      : reply.goTo('/me');
  });
}

function earnedIn({ achievements }: GameRecord): number {
  return achievements.filter(({ earnedAt }) => earnedAt !== undefined).length;
}
