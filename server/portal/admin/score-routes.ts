import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Mark } from '../../../db/portal/score-search.ts';
import type { FullScore } from '../../../db/portal/scores.ts';
import { oneOf, optional, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { isHtmx } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import { PERIODS } from '../boards/periods.ts';
import { boardCalled, type ScoreExplanation } from '../catalogue.ts';
import type { GameListing } from '../listing.ts';
import type { Portal } from '../portal.ts';
import { type ScorePage, SORTS } from './score-search.ts';

const MAX_SEARCH_LENGTH = 400;

interface ByGame {
  Params: { game: string };
}

interface ScoreList extends ScorePage {
  game: GameListing;
  /** Every filter, undefined if the admin has not set it. */
  chosen: Record<keyof z.output<typeof filters>, string | boolean | undefined>;
  cursorOf(score: Mark): string;
  settingOf(id: number): string | undefined;
}

interface ScoreDetails {
  score: FullScore;
  setting: string | undefined;
  explanation: Required<ScoreExplanation> | undefined;
}

const listPage = template<ScoreList>('portal/admin/leaderboards/page');
const listUpdate = template<ScoreList>('portal/admin/leaderboards/update');
const scorePage = template<ScoreDetails>('portal/admin/scores/page');
const visibilityForm = template<{ score: FullScore }>('portal/admin/scores/visibility');

const cursorField = z
  .string()
  .regex(/^-?\d{1,15}(_\d{1,15}){2}$/, 'That address names no page. It may have been cut short.')
  .transform((text): Mark => {
    const [score = 0, finishedAt = 0, id = 0] = text.split('_').map(Number);
    return { score, finishedAt, id };
  });

function cursorOf({ score, finishedAt, id }: Mark): string {
  return `${score}_${finishedAt}_${id}`;
}

const filters = z.object({
  name: optional(z.string().trim().max(MAX_SEARCH_LENGTH, 'That is longer than any name.')),
  board: optional(z.string().trim().toLowerCase()),
  period: optional(oneOf('The period', PERIODS)),
  outcome: optional(oneOf('The outcome', ['won', 'lost'])),
  hidden: optional(trueOrFalse('Hidden')),
  sort: optional(oneOf('The order', SORTS)),
});
const listQuery = filters.extend({ after: optional(cursorField), before: optional(cursorField) });
const scorePath = z.object({ id: wholeNumber('A score’s number', 1, Number.MAX_SAFE_INTEGER) });
const hidingForm = z.object({ hidden: trueOrFalse('Hidden') });

export async function scoreListRoutes(app: FastifyInstance, portal: Portal): Promise<void> {
  const { scores, calendar, catalogue } = portal;

  app.get('/leaderboards', (_, reply) =>
    reply.redirect(`/admin/leaderboards/${catalogue.firstGameId}`),
  );

  app.get<ByGame>('/leaderboards/:game', async (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    const query = readFields(listQuery, request.query);
    const { name, board, period, outcome, hidden, sort, after, before } = query;
    const page = await scores.page(game.id, {
      name,
      board: board === undefined ? undefined : boardCalled(game, board),
      period: period ?? 'all',
      won: outcome && outcome === 'won',
      hidden,
      sort: sort ?? 'highest',
      after,
      before,
      signal: request.signal,
    });
    const chosen = { name, board, period, outcome, hidden, sort };
    const settingOf = (id: number): string | undefined => scores.settingOf(id);
    const model = { game, chosen, cursorOf, settingOf, ...page };
    return isHtmx(request) ? reply.fragment(listUpdate, model) : reply.page(listPage, model);
  });

  app.get<ByGame>('/leaderboards/:game.csv', (request, reply) => {
    const game = catalogue.require(request.params.game).listing;
    const file = `${game.id}-${calendar.today()}.csv`;
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="${file}"`)
      .send(Readable.from(scores.csv(game), { objectMode: false }));
  });
}

export async function scoreRoutes(app: FastifyInstance, { scores }: Portal): Promise<void> {
  app.get('/scores/:id', (request, reply) => {
    const { score, explanation } = scores.open(readFields(scorePath, request.params).id);
    return reply.page(scorePage, {
      score,
      setting: scores.settingOf(score.id),
      explanation: explanation && {
        lines: explanation.lines,
        multipliers: explanation.multipliers ?? [],
        evidence: explanation.evidence ?? '',
      },
    });
  });

  app.post('/scores/:id', async (request, reply) => {
    const { id } = readFields(scorePath, request.params);
    const score = await scores.setHidden(id, readFields(hidingForm, request.body).hidden);
    return isHtmx(request)
      ? reply.fragment(visibilityForm, { score })
      : reply.goTo(`/admin/scores/${id}`);
  });
}
