/** Turns a room into what the database keeps of it, and back. */
import type { LoadedNight, StoredNight } from '../../db/party/nights.ts';
import type { GameId } from '../portal/listing.ts';
import type { SettingValues } from './activity.ts';
import type { SavedClassroom } from './classroom.ts';
import { Night } from './night.ts';
import type { SavedProgramme } from './programme.ts';
import type { Room } from './room.ts';
import type { Bot, Member } from './roster.ts';
import type { SavedPasses } from './screen-passes.ts';
import type { Series } from './series.ts';

/** What a restart keeps of a room, beside its members and their points. Chat is not kept. */
interface SavedRoom {
  isListed: boolean;
  isNight: boolean;
  ownerId: number | undefined;
  lastId: number;
  /** Members' ids. */
  readyIds: number[];
  missingIds: number[];
  isCodeHidden: boolean;
  screenPasses: SavedPasses;
  bots: readonly Bot[];
  programme: SavedProgramme;
  classroom: SavedClassroom;
  series: Series;
  lastReplayPath: string | undefined;
  isShowingResults?: boolean;
  round: SavedRound | undefined;
}

interface SavedRound {
  id: string;
  game: GameId;
  settings: SettingValues;
  playerIds: number[];
  bots: readonly Bot[];
  isPaused: boolean;
  session: unknown;
}

export function savedRoomOf(room: Room): SavedRoom {
  const { roster, presence, round, isListed, isNight } = room;
  return {
    isListed,
    isNight,
    ownerId: room.owner?.id,
    lastId: roster.lastId,
    readyIds: roster.members.filter(({ ready }) => ready).map(({ id }) => id),
    missingIds: roster.members.filter((one) => presence.isMissing(one)).map(({ id }) => id),
    isCodeHidden: room.isCodeHidden,
    screenPasses: room.screenPasses.save(),
    bots: roster.bots,
    programme: room.programme.save(),
    classroom: room.classroom.save(),
    series: room.runner.series,
    lastReplayPath: room.runner.lastReplayPath,
    isShowingResults: room.isShowingResults,
    round: round?.isPlaying
      ? {
          id: round.id,
          game: round.activity.look.game.id,
          settings: round.settings,
          playerIds: round.lineUp.players.map(({ id }) => id),
          bots: round.lineUp.bots,
          isPaused: round.isPaused,
          session: round.saved,
        }
      : undefined,
  };
}

export function snapshotOf(room: Room, storedAt: number): StoredNight {
  const { code, night, roster } = room;
  const scores = night.rounds.flatMap((played, index) =>
    played.scores.map((score) => ({ ...score, round: index + 1 })),
  );
  return {
    id: night.id,
    code,
    rounds: night.rounds.map(({ game, title, hostId }) => ({ game, title, hostId })),
    room: JSON.stringify(savedRoomOf(room)),
    storedAt,
    finishedAt: night.finishedAt ?? null,
    members: roster.everyone.map((member) => ({
      id: member.id,
      playerId: member.playerId,
      alias: member.alias ?? null,
      namesake: member.namesake ?? null,
      seat: member.seat ?? null,
      status: roster.statusOf(member),
      scores: scores
        .filter(({ memberId }) => memberId === member.id)
        .map(({ memberId: _, ...score }) => score),
    })),
  };
}

/** All but the round is restored before this first awaits. */
export async function restoreRoom(room: Room, stored: LoadedNight): Promise<void> {
  const { roster, programme, presence, chat } = room;
  // First, so that a room which cannot be read still closes by itself.
  presence.expect([], []);
  const saved: SavedRoom = JSON.parse(stored.room ?? '');
  const people = stored.members.map((member) => {
    const { id, playerId, name, avatar, alias, namesake, seat, status } = member;
    const known = {
      alias: alias ?? undefined,
      namesake: namesake ?? undefined,
      seat: seat ?? undefined,
    };
    const ready = saved.readyIds.includes(id);
    return { member: { id, playerId, name, avatar, ...known, ready }, status };
  });
  roster.restore(people, saved.bots, saved.lastId);
  programme.restore(saved.programme);
  room.classroom.restore(saved.classroom);
  room.night = nightOf(stored);
  room.runner.series = saved.series;
  room.runner.lastReplayPath = saved.lastReplayPath;
  room.isShowingResults = saved.isShowingResults ?? false;
  room.isListed = saved.isListed;
  room.isNight = saved.isNight || !programme.activity?.table;
  room.owner = roster.members.find(({ id }) => id === saved.ownerId);
  room.isCodeHidden = saved.isCodeHidden;
  room.screenPasses.restore(saved.screenPasses);
  presence.expect(roster.members, saved.missingIds);
  room.chooseHost();

  if (!saved.round) return;
  const { id, game, settings, playerIds, bots, isPaused, session } = saved.round;
  const activity = programme.find(game);
  const players = playerIds.flatMap((memberId): Member[] =>
    roster.everyone.filter((member) => member.id === memberId),
  );
  if (activity?.resume && session !== undefined && players.length > 0) {
    const lineUp = { players, bots };
    await room.runner.resume({ id, activity, settings, lineUp, isPaused }, session);
  } else {
    chat.announce(`The arcade restarted, so that ${room.words.round} does not count.`);
  }
}

export function nightOf({ id, rounds, members, finishedAt }: LoadedNight): Night {
  const scores = members
    .flatMap((member) => member.scores.map((score) => ({ ...score, memberId: member.id })))
    .sort((a, b) => a.placing - b.placing);
  const played = rounds.map((round, index) => ({
    ...round,
    scores: scores.filter((score) => score.round === index + 1),
  }));
  return new Night(id, played, finishedAt ?? undefined);
}
