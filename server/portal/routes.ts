import compress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';
import type { Score } from '../../db/portal/scores.ts';
import { REFUSAL_STATUS, refusalFor } from '../http/errors.ts';
import { template } from '../http/templates.ts';
import { adminRoutes } from './admin/routes.ts';
import { appRoutes } from './app-routes.ts';
import { leaderboardRoutes } from './boards/routes.ts';
import type { ChallengeSummary } from './challenges/challenges.ts';
import { challengeRoutes } from './challenges/routes.ts';
import type { DailyState } from './daily/daily.ts';
import { themeSheet } from './game-view.ts';
import type { GameListing, PosterOffer } from './listing.ts';
import { sessionRoutes } from './players/access-routes.ts';
import { settingsRoutes } from './players/account-routes.ts';
import { profileRoutes } from './players/profile-routes.ts';
import type { Portal } from './portal.ts';
import type { Unfinished } from './unfinished.ts';

const BESTS_PER_GAME = 5;

interface FrontPage {
  joinPath: string;
  openPath: string;
  posters: { id: string; offer: PosterOffer }[];
  unfinished: Unfinished[];
  challenges: ChallengeSummary[];
  dailies: { game: GameListing; state: DailyState }[];
  recentBests: { game: GameListing; bests: Score[] }[];
}

const frontPage = template<FrontPage>('portal/home/page');

/** Every route that is the portal's own, rather than a game's or a room's. */
export async function portalRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  for (const routes of [
    frontPageRoutes,
    appRoutes,
    healthRoutes,
    profileRoutes,
    settingsRoutes,
    sessionRoutes,
    leaderboardRoutes,
    challengeRoutes,
    adminRoutes,
  ]) {
    await app.register(routes, portal);
  }
}

async function frontPageRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  const { catalogue, results } = portal;
  // These are compressed as they are sent: the page for its inline drawings, and the
  // themes because the build, which compresses every other asset, does not make them.
  await app.register(compress, { globalDecompression: false, threshold: 1 });

  app.get('/', ({ player }, reply) =>
    reply.page(frontPage, {
      joinPath: catalogue.rooms.joinPath,
      openPath: catalogue.rooms.openPath,
      posters: catalogue.games.map((game) => ({
        id: game.listing.id,
        offer: game.posterFor?.(player) ?? {},
      })),
      unfinished: player ? catalogue.unfinishedFor(player.id) : [],
      challenges: player ? portal.challenges.newsFor(player.id) : [],
      dailies: catalogue.games.flatMap((game) =>
        game.dailyStateOf ? [{ game: game.listing, state: game.dailyStateOf(player) }] : [],
      ),
      recentBests: catalogue.listings.map((game) => ({
        game,
        bests: results.recentBests(game, BESTS_PER_GAME),
      })),
    }),
  );

  const themes = themeSheet(catalogue.listings);
  app.get(themes.path, (_, reply) =>
    reply
      .type('text/css; charset=utf-8')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(themes.css),
  );
}

async function healthRoutes(app: FastifyInstance, { checkHealth }: Portal): Promise<void> {
  // A monitor wants a line of text, not a page.
  app.setErrorHandler((error, _, reply) => {
    const refusal = refusalFor(error);
    if (!refusal) throw error;
    return reply.code(REFUSAL_STATUS[refusal.kind]).send(refusal.message);
  });

  app.get('/healthz', async (_, reply) => {
    reply.header('cache-control', 'no-store');
    checkHealth();
    return reply.send('ok');
  });
}
