import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { REFUSAL_STATUS, refusalFor } from '../../../http/errors.ts';
import { readFields } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { template } from '../../../http/templates.ts';
import { freshSeed } from '../../../platform/random.ts';
import { buildHouse } from '../editor/quick-start/build.ts';
import { type Look, loadLooks } from '../editor/quick-start/looks.ts';
import {
  FieldRefusal,
  QUIZ_LIMITS,
  ROWS,
  readQuiz,
  type Typed,
} from '../editor/quick-start/quiz.ts';
import type { EditorServices } from '../editor/services.ts';
import { draftKeyOf } from './draft-key.ts';
import { type AnswerRow, answersIn, type DoorRow, doorsIn } from './editor/answer-sheet.ts';

/** Ten of the longest questions and their answers fit, in any script, once percent-encoded. */
const BODY_LIMIT_BYTES = 128 * 1024;

interface FormModel {
  looks: Look[];
  rows: number[];
  limits: typeof QUIZ_LIMITS;
  typed: Typed;
  problem: { field: string; message: string } | undefined;
}

interface AnswerSheetModel {
  id: string;
  title: string;
  pictures: { name: string; picture: string }[];
  minutes: number | undefined;
  rows: AnswerRow[];
  doors: DoorRow[];
}

const formPage = template<FormModel>('hunt/editor/quick-start');
const answerSheet = template<AnswerSheetModel>('hunt/editor/answer-sheet');

const FIELDS = [
  ...['title', 'treasure', 'treasures', 'pasted', 'look'],
  ...ROWS.flatMap((row) => [`question${row}`, `answer${row}`]),
];
const form = z.object(Object.fromEntries(FIELDS.map((name) => [name, z.string().default('')])));

/** From a few questions to a draft, and the page that shows what was built. */
export async function quickStartRoutes(
  app: FastifyInstance,
  { drafts, set }: EditorServices,
): Promise<void> {
  const { looks, common } = loadLooks(set);

  const showForm = (
    reply: FastifyReply,
    typed: Typed,
    problem?: FormModel['problem'],
  ): Promise<FastifyReply> =>
    reply.page(formPage, { looks, rows: ROWS, limits: QUIZ_LIMITS, typed, problem });

  function lookCalled(name = ''): Look {
    const look = name.trim() ? looks.find(({ id }) => id === name.trim().toLowerCase()) : looks[0];
    if (look) return look;
    const ids = looks.map(({ id }) => id).join(', ');
    throw new FieldRefusal('look', `The look must be one of: ${ids}.`);
  }

  app.get('/hunt/houses/new', (_, reply) => showForm(reply, form.parse({})));

  // An author whose session ended while she typed gets her house all the same, as a new guest.
  const building = { bodyLimit: BODY_LIMIT_BYTES, config: { startsGame: true } };

  app.post('/hunt/houses/new', building, (request, reply) => {
    const typed = readFields(form, request.body);
    try {
      const quiz = readQuiz(typed);
      const house = buildHouse(quiz, { set, common, look: lookCalled(typed.look) }, freshSeed());
      return reply.goTo(`/hunt/houses/${drafts.create(playerOf(request).id, house).id}/answers`);
    } catch (error) {
      const refusal = refusalFor(error);
      if (!refusal) throw error;
      const field = refusal instanceof FieldRefusal ? refusal.field : '';
      reply.code(REFUSAL_STATUS[refusal.kind]);
      return showForm(reply, typed, { field, message: refusal.message });
    }
  });

  app.get('/hunt/houses/:id/answers', { config: { isPrivate: true } }, (request, reply) => {
    const { id, document } = drafts.get(draftKeyOf(request));
    const clock = document.tuning?.clockSeconds;
    return reply.page(answerSheet, {
      id,
      title: document.title,
      pictures: Object.values(document.rooms).flatMap(({ name, picture }) =>
        picture ? { name, picture } : [],
      ),
      minutes: typeof clock === 'object' ? Math.round(clock.normal / 60) : undefined,
      rows: answersIn(id, document),
      doors: doorsIn(document),
    });
  });
}
