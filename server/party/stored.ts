import {
  type LoadedNight,
  type NightStore,
  nightStore,
  type StoredNight,
} from '../../db/party/nights.ts';
import type { Writer } from '../portal/faults/backlog.ts';
import type { GameId } from '../portal/listing.ts';
import type { Portal } from '../portal/portal.ts';
import type { SettingValues } from './activity.ts';
import type { SavedClassroom } from './classroom.ts';
import { Night, type PlayedRound, type Standing } from './night.ts';
import type { SavedProgramme } from './programme.ts';
import type { Room } from './room.ts';
import type { Bot, Member } from './roster.ts';
import type { SavedPasses } from './screen-passes.ts';
import type { Series } from './series.ts';

/** A room that has not changed for this long is not reopened: its party has gone home. */
export const STORED_ROOM_LIFE_MS = 12 * 3_600_000;

/** What a restart keeps of a room, beside its members and their points. Chat is not kept. */
interface SavedRoom {
  isListed: boolean;
  isNight: boolean;
  ownerId: number | undefined;
  lastId: number;
  /** Members' ids. Rooms stored by earlier releases have neither. */
  readyIds?: number[];
  missingIds?: number[];
  isCodeHidden: boolean;
  screenPasses: SavedPasses;
  bots: readonly Bot[];
  programme: SavedProgramme;
  classroom: SavedClassroom;
  series: Series;
  lastReplayPath: string | undefined;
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

export interface FinishedNight {
  id: string;
  code: string;
  finishedAt: number;
  rounds: readonly PlayedRound[];
  standings: Standing[];
  /** The player behind each member id. Not for showing. */
  playerIds: ReadonlyMap<number, number>;
}

type Services = Pick<Portal, 'storage' | 'backlog' | 'players' | 'clock' | 'log'>;

/** Keeps every open room in the database, and every finished night for good. */
export class Nights {
  readonly store: NightStore;
  readonly #services: Services;
  readonly #puts: Writer<StoredNight>;
  readonly #releases: Writer<string>;
  readonly #changed = new Set<Room>();
  readonly #storedIds = new WeakMap<Room, string>();

  constructor(services: Services) {
    const { storage, backlog, players } = services;
    this.#services = services;
    this.store = storage.open(nightStore);
    this.#puts = backlog.register('night', (night: StoredNight) => {
      // A guest may have signed in while the write waited.
      const members = night.members.map((one) => ({
        ...one,
        playerId: players.currentIdOf(one.playerId),
      }));
      this.store.put({ ...night, members });
    });
    this.#releases = backlog.register('night-release', (id: string) => this.store.release(id));
  }

  find(id: string): FinishedNight | undefined {
    const stored = this.store.find(id);
    if (!stored || stored.finishedAt === null) return undefined;
    const night = nightOf(stored);
    const people = stored.members.filter((one) => one.status !== 'kicked' && one.scores.length > 0);
    return {
      id,
      code: stored.code,
      finishedAt: stored.finishedAt,
      rounds: night.rounds,
      standings: night.standingsOf(people),
      playerIds: new Map(people.map((one) => [one.id, one.playerId])),
    };
  }

  /** A burst of changes makes one write. */
  keep(room: Room): void {
    if (this.#changed.size === 0) queueMicrotask(() => this.flush());
    this.#changed.add(room);
  }

  /** Writes at once what has changed. Only the last write waits for the disk, and takes the rest along. */
  flush(): void {
    const { storage, log } = this.#services;
    for (const room of this.#changed) {
      this.#changed.delete(room);
      try {
        if (this.#changed.size === 0) this.#write(room);
        else storage.writes.withoutSync(() => this.#write(room));
      } catch (error) {
        log.error(error, 'A room could not be stored');
      }
    }
  }

  /** Writes all but the members and their points, without waiting for the disk. */
  checkpoint(room: Room): void {
    const { storage, clock } = this.#services;
    const { id } = room.night;
    // It must not get ahead of a whole write that is still to come.
    if (this.#changed.has(room) || this.#puts.waiting(id)) {
      this.keep(room);
      return;
    }
    try {
      const night = { id, room: JSON.stringify(savedOf(room)), storedAt: clock.now() };
      storage.writes.withoutSync(() => this.store.updateRoom(night));
    } catch {
      // A whole write waits out a fault, and reports anything else.
      this.keep(room);
    }
  }

  /** The room has closed for good. */
  release(room: Room): void {
    this.flush();
    this.#release(this.#storedIds.get(room));
  }

  /** Fills a new room, from `add`, for each that was open at the last stop. */
  reopen(add: (code: string) => Room): void {
    const { storage, clock, log } = this.#services;
    for (const id of this.store.openIds()) {
      const stored = this.store.find(id);
      if (!stored?.room || clock.now() - stored.storedAt > STORED_ROOM_LIFE_MS) {
        storage.writes.withoutSync(() => this.#release(id));
        continue;
      }
      const room = add(stored.code);
      this.#storedIds.set(room, id);
      restore(room, stored).catch((error) => {
        log.error(error, 'A room could not carry on where it stopped');
        room.chat.announce('Something broke on our side, so that round does not count.');
      });
    }
  }

  #write(room: Room): void {
    const { id } = room.night;
    if (this.#storedIds.get(room) !== id) this.#release(this.#storedIds.get(room));
    this.#storedIds.set(room, id);
    const payload = snapshotOf(room, this.#services.clock.now());
    this.#puts.write({ key: id, name: 'a room’s points', payload });
  }

  #release(id: string | undefined): void {
    if (id) this.#releases.write({ key: id, name: 'a room’s closing', payload: id });
  }
}

function savedOf(room: Room): SavedRoom {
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
    series: room.series,
    lastReplayPath: room.lastReplayPath,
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

function snapshotOf(room: Room, storedAt: number): StoredNight {
  const { code, night, roster } = room;
  const scores = night.rounds.flatMap((played, index) =>
    played.scores.map((score) => ({ ...score, round: index + 1 })),
  );
  return {
    id: night.id,
    code,
    rounds: night.rounds.map(({ game, title }) => ({ game, title })),
    room: JSON.stringify(savedOf(room)),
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

/** The room is whole at once. Only its round takes time. */
async function restore(room: Room, stored: LoadedNight): Promise<void> {
  const { roster, programme, presence, chat } = room;
  presence.expect([]);
  const saved: SavedRoom = JSON.parse(stored.room ?? '');
  const people = stored.members.map((member) => {
    const { id, playerId, name, avatar, alias, namesake, seat, status } = member;
    const known = {
      alias: alias ?? undefined,
      namesake: namesake ?? undefined,
      seat: seat ?? undefined,
    };
    const ready = saved.readyIds?.includes(id) ?? false;
    return { member: { id, playerId, name, avatar, ...known, ready }, status };
  });
  roster.restore(people, saved.bots, saved.lastId);
  programme.restore(saved.programme);
  room.classroom.restore(saved.classroom);
  room.night = nightOf(stored);
  room.series = saved.series;
  room.lastReplayPath = saved.lastReplayPath;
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
    await room.play({ id, activity, settings, lineUp: { players, bots }, isPaused }, session);
    room.store();
  } else {
    chat.announce(`The arcade restarted, so that ${room.words.round} does not count.`);
  }
}

function nightOf({ id, rounds, members, finishedAt }: LoadedNight): Night {
  const scores = members
    .flatMap((member) => member.scores.map((score) => ({ ...score, memberId: member.id })))
    .sort((a, b) => a.placing - b.placing);
  const played = rounds.map((round, index) => ({
    ...round,
    scores: scores.filter((score) => score.round === index + 1),
  }));
  return new Night(id, played, finishedAt ?? undefined);
}
