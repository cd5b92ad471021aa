import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { ReplaySeat, StoredReplay } from '../../../../db/lights-out/replays.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import type { Config } from '../../../platform/config.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { type Replays, replayPath } from '../play/replays.ts';
import { isOneSide, MODE_IDS, MODES, type Team, teamOf } from '../rules/modes.ts';
import { seatsOf } from '../rules/state.ts';

interface ById {
  Params: { id: string };
}

type NamedSeat = ReplaySeat & { name: string; team: Team | undefined };

interface ReplayModel {
  replay: StoredReplay;
  /** Best first. */
  rows: NamedSeat[];
  seats: NamedSeat[];
  /** In a team match, one of the winning pair. */
  winner: NamedSeat | undefined;
  modeName: string;
  countsPages: boolean;
  tapePath: string;
  share: { link: string; isLocal: boolean };
  kept: number;
}

const DELETED_PLAYER = 'A former camper';

const replayPage = template<ReplayModel>('lights-out/replay/page');
const gonePage = template<{ kept: number }>('lights-out/replay/gone');

export async function replayRoutes(
  app: FastifyInstance,
  { replays, config }: { replays: Replays; config: Config },
): Promise<void> {
  const kept = config.replaysKept;

  // The link is the only key, so search engines must not hand it out.
  app.addHook('onRequest', async (_, reply) => void reply.header('x-robots-tag', 'noindex'));

  app.get<ById>('/replays/:id', async (request, reply) => {
    const replay = replays.find(request.params.id.toLowerCase());
    if (!replay) return reply.code(404).page(gonePage, { kept });

    const { origin, isLocal } = sharedOrigin(request, config);
    const path = replayPath(replay.id);
    const mode = z.enum(MODE_IDS).parse(replay.mode);
    const { name: modeName, hasTeams } = MODES[mode];
    const rows = replay.seats.map((row) => ({
      ...row,
      name: row.name ?? DELETED_PLAYER,
      team: hasTeams ? teamOf(row.seat) : undefined,
    }));
    const firsts = rows.filter(({ placing }) => placing === 1);
    return reply.page(replayPage, {
      replay,
      rows,
      seats: [...rows].sort((a, b) => a.seat - b.seat),
      winner: isOneSide(mode, seatsOf(firsts)) ? firsts[0] : undefined,
      modeName,
      countsPages: mode === 'bookworm',
      tapePath: `${path}/tape`,
      share: { link: origin + path, isLocal },
      kept,
    });
  });

  app.get<ById>('/replays/:id/tape', async (request, reply) => {
    const tape = replays.tapeOf(request.params.id.toLowerCase());
    if (!tape) throw new Refusal('missing', 'There is no replay at this address.');
    return reply
      .type('application/gzip')
      .header('cache-control', 'private, max-age=86400, immutable')
      .send(tape);
  });
}
