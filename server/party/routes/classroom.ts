import { stringify } from 'csv-stringify/sync';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, readFields, trueOrFalse, wholeNumber } from '../../http/fields.ts';
import { Refusal } from '../../platform/refusal.ts';
import { CSV_FORMAT } from '../../portal/admin/score-csv.ts';
import { CHAT_RULES, NAME_RULES } from '../classroom.ts';
import type { Room } from '../room.ts';
import { type Membership, memberPosts, membershipOf, type PartyServices } from './membership.ts';

const rulesForm = z.object({
  locked: trueOrFalse('Locked').exactOptional(),
  names: oneOf('Names', NAME_RULES).exactOptional(),
  chat: oneOf('Chat', CHAT_RULES).exactOptional(),
});
const renameForm = z.object({
  member: wholeNumber('The member', 1, Number.MAX_SAFE_INTEGER),
  name: z.string(),
});

const PERSON_COLUMNS = ['member', 'name', 'night_rank', 'night_points'];
const ROUND_COLUMNS = ['round', 'game', 'title', 'placing', 'points'];

/** The host's controls over names, chat and the door, and their copy of the results. */
export async function classroomRoutes(
  app: FastifyInstance,
  { rooms, storage }: PartyServices,
): Promise<void> {
  const post = memberPosts(app, rooms);

  post('controls', (membership, { body }) => {
    ownRoom(membership, 'change these controls').classroom.configure(
      readFields(rulesForm, body),
      ({ playerId, name }) => storage.players.find(playerId)?.name ?? name,
    );
    return 'The controls are set.';
  });

  post('rename', (membership, { body }) => {
    const { roster, classroom } = ownRoom(membership, 'rename someone');
    const { member, name } = readFields(renameForm, body);
    // Someone who has gone may still be in the table.
    const target = roster.everyone.find(({ id }) => id === member);
    if (!target) throw new Refusal('missing', 'They have already gone.');
    classroom.rename(target, name);
    return `They are now ${target.name}.`;
  });

  app.get('/rooms/:code/standings.csv', (request, reply) => {
    const room = ownRoom(membershipOf(request, rooms), 'download the results');
    return reply
      .type('text/csv; charset=utf-8')
      .header('content-disposition', `attachment; filename="standings-${room.code}.csv"`)
      .send(standingsCsv(room));
  });
}

/** For the room's owner alone, since a stand-in host may be a pupil. */
function ownRoom({ room, member }: Membership, action: string): Room {
  if (member === room.owner) return room;
  throw new Refusal('forbidden', `Only the host can ${action}.`);
}

/** A row for each round that each person played, and one for a person who has played none. */
function standingsCsv({ standings, night, programme }: Room): string {
  const facts = programme.activities.flatMap((activity) => activity.facts.map(({ name }) => name));
  const rows = standings.flatMap(({ memberId, name, rank, points, scores }) => {
    const person = { member: memberId, name, night_rank: rank, night_points: points };
    const played = night.rounds.flatMap(({ game, title }, index) => {
      const score = scores[index];
      return score ? [{ ...score.facts, ...score, ...person, round: index + 1, game, title }] : [];
    });
    return played.length > 0 ? played : [person];
  });
  const columns = [...new Set([...PERSON_COLUMNS, ...ROUND_COLUMNS, ...facts])];
  return stringify(rows, { ...CSV_FORMAT, bom: true, header: true, columns });
}
