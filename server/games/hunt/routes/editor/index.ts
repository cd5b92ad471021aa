import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { REFUSAL_STATUS } from '../../../../http/errors.ts';
import { optional, readFields, wholeNumber } from '../../../../http/fields.ts';
import { isHtmx } from '../../../../http/rendering.ts';
import { template } from '../../../../http/templates.ts';
import { type Draft, editPath } from '../../editor/drafts.ts';
import { MAX_BYTES } from '../../editor/limits.ts';
import type { EditorServices } from '../../editor/services.ts';
import { draftKeyOf } from '../draft-key.ts';
import { type DeskModel, deskModel } from './desk.ts';
import { addressOf, placeSchema } from './place.ts';
import { type Desk, pressSchema, receive } from './posting.ts';
import { type ProblemsModel, problemsModel, problemsPanel } from './problems.ts';

type EditorModel = DeskModel & { verdict: ProblemsModel | undefined };

const editorPage = template<EditorModel>('hunt/editor/page');
const editorDesk = template<EditorModel>('hunt/editor/desk');
const problemsPage = template<{ name: string; editPath: string; verdict: ProblemsModel }>(
  'hunt/editor/problems-page',
);

const VERDICT_WAIT_MS = 2000;
/** More than any page has. */
const MAX_FIELDS = 1000;

const postedFields = z
  .record(z.string(), z.union([z.string(), z.array(z.string())]))
  .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, 'That form has too many fields.');
const buttonFields = z.object({
  seen: optional(wholeNumber('The version', 1, Number.MAX_SAFE_INTEGER)),
  press: optional(z.string().transform(fromJson).pipe(pressSchema)),
});

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The full editor: one page for every part of a house, and the form that is on it. */
export async function editorRoutes(
  app: FastifyInstance,
  { drafts, checker }: EditorServices,
): Promise<void> {
  const config = { isPrivate: true };
  const draftOf = (request: FastifyRequest): Draft => drafts.get(draftKeyOf(request));
  const verdictOn = async (draft: Draft): Promise<ProblemsModel> =>
    problemsModel(draft, await checker.check(draft.document));

  /** The page asks again for a verdict that is late or fails, and any fault is reported then. */
  const verdictIfQuick = (draft: Draft): Promise<ProblemsModel | undefined> =>
    Promise.race([
      verdictOn(draft).catch(() => undefined),
      sleep(VERDICT_WAIT_MS, undefined, { ref: false }),
    ]);

  function show(reply: FastifyReply, desk: Desk, verdict?: ProblemsModel): Promise<FastifyReply> {
    const model = { ...deskModel(desk, drafts.lastChangeTo(desk.draft)), verdict };
    if (!isHtmx(reply.request)) return reply.page(editorPage, model);
    return reply
      .header('hx-replace-url', addressOf(desk.draft.id, desk.place))
      .fragment(editorDesk, model);
  }

  app.get('/hunt/houses/:id/edit', { config }, async (request, reply) => {
    const draft = draftOf(request);
    const place = readFields(placeSchema, request.query);
    // The pages on which she types do not wait for the check, but load it afterwards.
    const verdict = place.view === 'plan' ? await verdictIfQuick(draft) : undefined;
    return show(reply, { draft, place, unsaved: [] }, verdict);
  });

  app.post('/hunt/houses/:id/edit', { config, bodyLimit: 2 * MAX_BYTES }, (request, reply) => {
    const from = readFields(placeSchema, request.body);
    const desk = receive(drafts, draftOf(request), {
      ...readFields(buttonFields, request.body),
      place: from,
      fields: readFields(postedFields, request.body),
    });
    const { draft, place, unsaved, refusal, anchor } = desk;
    if (refusal) return show(reply.code(REFUSAL_STATUS[refusal.kind]), desk);
    if (unsaved.length > 0) {
      const kind = unsaved.some(({ isConflict }) => isConflict) ? 'conflict' : 'invalid';
      return show(reply.code(REFUSAL_STATUS[kind]), desk);
    }
    // A browser would not load an address that differs from its own only after the `#`.
    const staysPut =
      anchor === undefined || addressOf(draft.id, place) === addressOf(draft.id, from);
    if (isHtmx(request) && staysPut) return show(reply, desk);
    return reply.goTo(addressOf(draft.id, place, anchor));
  });

  app.get('/hunt/houses/:id/edit/problems', { config }, async (request, reply) => {
    const draft = draftOf(request);
    const verdict = await verdictOn(draft);
    if (isHtmx(request)) return reply.fragment(problemsPanel, verdict);
    return reply.page(problemsPage, {
      name: draft.document.title,
      editPath: editPath(draft.id),
      verdict,
    });
  });
}
