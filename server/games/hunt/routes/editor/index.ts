import type { FastifyInstance } from 'fastify';
import { playerOf } from '../../../../http/player-cookie.ts';
import { template } from '../../../../http/templates.ts';
import type { EditorServices } from '../../editor/services.ts';
import { type ProblemsModel, problemsModel } from './problems.ts';

const editorPage = template<{ name: string; verdict: ProblemsModel }>('hunt/editor/page');

export async function editorRoutes(
  app: FastifyInstance,
  { drafts, checker }: EditorServices,
): Promise<void> {
  app.get<{ Params: { id: string } }>(
    '/hunt/houses/:id/edit',
    { config: { isPrivate: true } },
    async (request, reply) => {
      const draft = drafts.get({ playerId: playerOf(request).id, id: request.params.id });
      const verdict = problemsModel(draft, await checker.check(draft.document));
      return reply.page(editorPage, { name: draft.document.title, verdict });
    },
  );
}
