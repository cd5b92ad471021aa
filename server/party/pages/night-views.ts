import { type Template, type Templates, template } from '../../http/templates.ts';
import type { GameId } from '../../portal/listing.ts';
import type { Briefing, NightLength } from '../activity.ts';
import { honoursOf, type Step } from '../awards.ts';
import type { Standing } from '../night.ts';
import { NIGHT_MINUTES } from '../programme.ts';
import { type Fragment, fragment, NOTHING, type Regions, type Rows } from '../regions.ts';
import type { Room } from '../room.ts';
import type { Bot, Member } from '../roster.ts';
import type { Round } from '../round.ts';
import { type Note, type Progress, positionOf, type Resumption } from '../session.ts';
import { roundNumberOf } from './lobby-models.ts';
import { type RoundResults, resultsOf } from './round-results.ts';

/** With the viewer's own, if it is not among them. */
const RIVALS_SHOWN = 4;

type Context = { code: string };

interface StandingRow extends Omit<Standing, 'scores' | 'rank'> {
  /** Missing until a round has been played. */
  rank: number | undefined;
  /** In the latest round, once there have been two. */
  gained: number | undefined;
  state: 'gone' | 'away' | 'host' | 'watching' | 'ready' | 'here';
  mayBeKicked: boolean;
  mayBeHost: boolean;
}

interface ProgressRow extends Progress {
  position: number;
  name: string;
}

interface DeskView {
  mayPause: boolean;
  isPaused: boolean;
  rows: (ProgressRow & { note: Note | undefined; mayGetTime: boolean; extraMinutes: number })[];
}

interface Heading {
  /** Such as "Round 2 of 3". */
  number: string;
  briefing: Briefing | undefined;
  isPlaying: boolean;
  isFinished: boolean;
}

interface LastRound extends RoundResults {
  number: number;
  /** The next round is being chosen. */
  isFolded: boolean;
  isForHost: boolean;
  mayDownload: boolean;
}

interface Ending {
  nightId: string;
  winners: string[];
  /** Empty once another night is being chosen. */
  podium: Step[];
  mayMoveOn: boolean;
}

interface Chooser {
  games: { id: GameId; title: string; isChosen: boolean }[];
  plans: { length: NightLength; minutes: number; rounds: number; isChosen: boolean }[];
  bots: readonly Bot[];
  botSkills: readonly string[];
}

interface Me {
  name: string;
  isSeated: boolean;
  standing: Pick<Standing, 'rank' | 'points'> | undefined;
}

const standingRow = template<Context & { row: StandingRow }>('party/lobby/standing');
const headingView = template<Context & Heading>('party/lobby/next-round');
const lastRoundView = template<Context & LastRound>('party/lobby/last-round');
const endingView = template<Context & Ending>('party/lobby/ending');
const chooserView = template<Context & Chooser>('party/lobby/chooser');
const meView = template<Context & Me>('party/lobby/me');
const headcountView = template<Context & { count: number; bots: number }>('party/lobby/headcount');
const deskView = template<Context & DeskView>('party/round/desk');
const rivalsView = template<
  Context & {
    rows: (ProgressRow & { isMine: boolean })[];
    count: number;
    isPaused: boolean;
    resumption: Resumption | undefined;
    secondsLeft: number | undefined;
  }
>('party/round/rivals');

/** The parts of a games night's pages, at one moment. Each is worked out once for all viewers. */
export class NightViews {
  readonly #room: Room;
  readonly #templates: Templates;
  readonly #shared = new Map<boolean, Regions>();
  #standings: Standing[] | undefined;
  #progress: ProgressRow[] | undefined;

  constructor(room: Room, templates: Templates) {
    this.#room = room;
    this.#templates = templates;
  }

  lobbyRegions(viewer: Member): Regions {
    const isHost = viewer === this.#room.host;
    const shared = this.#shared.get(isHost) ?? this.#sharedRegions(isHost);
    this.#shared.set(isHost, shared);
    const own = this.#room.night.hasPlaced(viewer.id)
      ? this.#table.find(({ memberId }) => memberId === viewer.id)
      : undefined;
    const me = {
      name: viewer.name,
      isSeated: viewer.seat !== undefined,
      standing: own && { rank: own.rank, points: own.points },
    };
    return {
      ...shared,
      'room-me': this.#fragment(meView, me),
      'room-progress': isHost ? this.desk(viewer) : this.rivals(viewer),
    };
  }

  /** The leaders of the round in play, and the viewer. */
  rivals(viewer: Member): Fragment {
    const { round } = this.#room;
    if (!round?.session) return NOTHING;
    const rows = this.#rows
      .filter(({ memberId }, index) => index < RIVALS_SHOWN || memberId === viewer.id)
      .map((row) => ({ ...row, isMine: row.memberId === viewer.id }));
    const msLeft = round.session.msLeft?.(viewer);
    const secondsLeft =
      round.session.ticksEachSecond && msLeft !== undefined ? Math.ceil(msLeft / 1000) : undefined;
    const { isPaused } = round;
    const { resumption } = round.session;
    const count = this.#rows.length;
    return this.#fragment(rivalsView, { rows, count, isPaused, resumption, secondsLeft });
  }

  /** The desk is the host's controls over the round in play. A host who is still a rival gets no notes. */
  desk(viewer: Member): Fragment {
    const { round, host, owner, isNight } = this.#room;
    const session = round?.isPlaying ? round.session : undefined;
    if (!round || !session || !isNight || viewer !== host) return NOTHING;
    const isRival = this.#rows.some(({ memberId, isDone }) => memberId === viewer.id && !isDone);
    const notes = viewer === owner && !isRival ? (session.notes?.() ?? []) : [];
    const rows = this.#rows.map((row) => ({
      ...row,
      note: notes.find(({ memberId }) => memberId === row.memberId),
      mayGetTime: session.giveTime !== undefined && !row.isDone,
      extraMinutes: row.isDone ? 0 : extraMinutesOf(row.memberId, round),
    }));
    // Whoever needs help is usually last, which in a class is out of sight.
    rows.sort((a, b) => Number(b.note?.isStuck ?? false) - Number(a.note?.isStuck ?? false));
    const mayPause = session.setPaused !== undefined;
    return this.#fragment(deskView, { rows, mayPause, isPaused: round.isPaused });
  }

  get #table(): Standing[] {
    this.#standings ??= this.#room.standings;
    return this.#standings;
  }

  get #rows(): ProgressRow[] {
    const { round } = this.#room;
    this.#progress ??= (round?.session?.progress() ?? []).map((row, _, rows) => ({
      ...row,
      position: positionOf(row, rows),
      name: round?.lineUp.players.find(({ id }) => id === row.memberId)?.name ?? '',
    }));
    return this.#progress;
  }

  #sharedRegions(isForHost: boolean): Regions {
    const { roster, night, isPlaying, isShowingResults } = this.#room;
    const headcount = { count: roster.seated.length, bots: roster.bots.length };
    return {
      'room-results': night.isFinished ? this.#ending(isForHost) : this.#lastRound(isForHost),
      'room-round': isShowingResults ? NOTHING : this.#fragment(headingView, this.#heading()),
      'room-chooser':
        isForHost && !isPlaying && !isShowingResults
          ? this.#fragment(chooserView, this.#chooser())
          : NOTHING,
      'room-headcount': this.#fragment(headcountView, headcount),
      standings: this.#standingRows(isForHost),
    };
  }

  #lastRound(isForHost: boolean): Fragment {
    const { night, programme, host, owner, isPlaying, isShowingResults } = this.#room;
    const round = night.rounds.at(-1);
    if (!round || isPlaying || !(isForHost || isShowingResults)) return NOTHING;
    // A stand-in may be a pupil.
    const isForOwner = isForHost && host === owner;
    return this.#fragment(lastRoundView, {
      ...resultsOf(round, this.#table, programme.activities, { isForHost: isForOwner }),
      number: night.rounds.length,
      isFolded: !isShowingResults,
      isForHost,
      mayDownload: isForOwner,
    });
  }

  #ending(isForHost: boolean): Fragment {
    const { night, programme, isShowingResults } = this.#room;
    const results = { rounds: night.rounds, standings: this.#table };
    return this.#fragment(endingView, {
      nightId: night.id,
      winners: this.#table.filter(({ rank }) => rank === 1).map(({ name }) => name),
      podium: isShowingResults ? honoursOf(results, programme.activities).podium : [],
      mayMoveOn: isForHost && isShowingResults,
    });
  }

  #heading(): Heading {
    const { night, programme, round, isPlaying, roster } = this.#room;
    const { activity, settings } = round?.isPlaying ? round : programme;
    const playerCount = round?.isPlaying ? round.lineUp.players.length : roster.seated.length;
    return {
      number: roundNumberOf(this.#room),
      briefing: activity?.briefing(settings, playerCount),
      isPlaying,
      isFinished: night.isFinished,
    };
  }

  #chooser(): Chooser {
    const { programme, roster } = this.#room;
    const table = programme.activity?.table;
    return {
      games: programme.activities.map((activity) => ({
        ...activity.look.game,
        isChosen: activity === programme.activity,
      })),
      plans: (['short', 'long'] as const).map((length) => ({
        length,
        minutes: NIGHT_MINUTES[length],
        rounds: programme.roundsOf(length).length,
        isChosen: length === programme.plan?.length,
      })),
      bots: roster.bots,
      botSkills:
        table && roster.participants.length < table.seats ? (table.bots?.skills ?? []) : [],
    };
  }

  #standingRows(isForHost: boolean): Rows {
    const room = this.#room;
    const members = new Map(room.roster.members.map((member) => [member.id, member]));
    return new Map(
      this.#table.map(({ memberId, name, avatar, points, rank, scores }) => {
        const member = members.get(memberId);
        const isOther = isForHost && member !== undefined && member !== room.host;
        const row: StandingRow = {
          memberId,
          name,
          avatar,
          points,
          rank: scores.length > 0 ? rank : undefined,
          gained: scores.length > 1 ? scores.at(-1)?.points : undefined,
          state: stateOf(member, room),
          mayBeKicked: isOther && member !== room.owner && !room.round?.protectsFromKick(member),
          mayBeHost: isOther && room.host === room.owner,
        };
        return [`member-${memberId}`, this.#fragment(standingRow, { row })];
      }),
    );
  }

  #fragment<Model extends object>(view: Template<Model & Context>, model: Model): Fragment {
    return fragment(this.#templates, view, model, { code: this.#room.code });
  }
}

/** By how much one player's clock outlasts the round's. */
function extraMinutesOf(memberId: number, { session, lineUp }: Round): number {
  const member = lineUp.players.find(({ id }) => id === memberId);
  const aheadMs = (session?.msLeft?.(member) ?? 0) - (session?.msLeft?.() ?? 0);
  return Math.max(0, Math.round(aheadMs / 60_000));
}

function stateOf(member: Member | undefined, { presence, host }: Room): StandingRow['state'] {
  if (!member) return 'gone';
  if (presence.isAway(member)) return 'away';
  if (member === host) return 'host';
  if (member.seat === undefined) return 'watching';
  return member.ready ? 'ready' : 'here';
}
