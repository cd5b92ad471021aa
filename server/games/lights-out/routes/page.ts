import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { oneOf, optional, readFields, trueOrFalse } from '../../../http/fields.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { isHtmx } from '../../../http/rendering.ts';
import { template } from '../../../http/templates.ts';
import type { SettingValues } from '../../../party/activity.ts';
import type { Room } from '../../../party/room.ts';
import type { Rooms } from '../../../party/rooms.ts';
import type { Participant } from '../../../party/roster.ts';
import type { Results } from '../../../portal/boards/results.ts';
import type { Unfinished } from '../../../portal/unfinished.ts';
import type { LightsOutActivity } from '../activity.ts';
import { thumbnailOf } from '../listing.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import { CABIN_IDS, CABINS, DEFAULT_CABIN } from '../rules/cabins/index.ts';
import { MODE_IDS, MODES } from '../rules/modes.ts';
import { MATCH } from '../rules/tuning.ts';

/** Two who are easy to find and slow to answer, and one to learn from. */
const QUICK_PLAY_BOTS: readonly BotSkill[] = ['sleepy', 'sleepy', 'wakeful'];
/** With the usual hearts, a newcomer is out before the first power-up or the Counselor comes. */
const QUICK_PLAY_FIELDS = { lives: String(MATCH.lives.max) };

/** A room as the game's page shows it to a stranger. */
interface OpenRoom {
  code: string;
  hostName: string;
  bunks: (Participant | undefined)[];
  /** A bot's bunk counts, since it makes way. */
  freeBunks: number;
  isPlaying: boolean;
  modeName: string;
  settings: SettingValues;
}

const CABIN_CARDS = CABIN_IDS.map((id) => {
  const { name, blurb } = CABINS[id];
  return { id, name, blurb, picture: thumbnailOf(id) };
});

const quickForm = z.object({ cabin: optional(oneOf('The cabin', CABIN_IDS)) });
const openForm = z.object({ listed: trueOrFalse('Listed').default(false) });

const gamePage = template<{
  unfinished: Unfinished[];
  openRooms: OpenRoom[];
  cabins: typeof CABIN_CARDS;
}>('lights-out/page');
const roomList = template<{ openRooms: OpenRoom[] }>('lights-out/open-rooms');

/** The game's page, and the two ways to open a room from it. */
export async function lightsOutRoutes(
  app: FastifyInstance,
  { rooms, results, activity }: { rooms: Rooms; results: Results; activity: LightsOutActivity },
): Promise<void> {
  const openTo = (playerId: number | undefined): OpenRoom[] =>
    rooms.openTo(playerId, activity).map(describe);

  app.get('/lights-out', ({ player }, reply) => {
    const own = player ? rooms.unfinishedFor(player.id) : [];
    const unfinished = own.filter(({ game }) => game === activity.look.game.id);
    return reply.page(gamePage, { unfinished, openRooms: openTo(player?.id), cabins: CABIN_CARDS });
  });

  app.get('/lights-out/rooms', (request, reply) => {
    if (!isHtmx(request)) return reply.goTo('/lights-out#open-rooms');
    return reply.fragment(roomList, { openRooms: openTo(request.player?.id) });
  });

  app.post('/lights-out/quick', app.opensRoom, async (request, reply) => {
    const host = playerOf(request);
    // Unless they choose, a player tours the cabins, beginning with the plainest.
    const turn = results.countOf(host.id, activity.look.game.id) % CABIN_IDS.length;
    const { cabin = CABIN_IDS[turn] ?? DEFAULT_CABIN } = readFields(quickForm, request.body);
    const fields = { ...QUICK_PLAY_FIELDS, cabin };
    const room = await rooms.openAgainstBots(host, activity, fields, QUICK_PLAY_BOTS);
    return reply.goTo(`/rooms/${room.code}`);
  });

  app.post('/lights-out/rooms', app.opensRoom, (request, reply) => {
    const { listed } = readFields(openForm, request.body);
    const room = rooms.open(playerOf(request), activity);
    room.isListed = listed;
    return reply.goTo(`/rooms/${room.code}`);
  });
}

function describe({ code, roster, isPlaying, programme, host }: Room): OpenRoom {
  const { participants, seated } = roster;
  const seats = Array.from({ length: MATCH.players.max }, (_, seat) => seat);
  return {
    code,
    hostName: host?.name ?? '',
    bunks: seats.map((seat) => participants.find((one) => one.seat === seat)),
    freeBunks: Math.max(0, seats.length - seated.length),
    isPlaying,
    modeName: MODES[z.enum(MODE_IDS).parse(programme.settings.mode)].name,
    settings: programme.settings,
  };
}
