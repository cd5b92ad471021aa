import type { Invite } from '../../http/shared-origin.ts';
import { type Templates, template } from '../../http/templates.ts';
import type { Dial, PersonView, RoomLook, SeatView, SettingValues } from '../activity.ts';
import type { ChatLine } from '../chat.ts';
import { type ClassroomRules, PHRASES } from '../classroom.ts';
import {
  type Fragment,
  fragment,
  htmlOf,
  NOTHING,
  type Panel,
  type Regions,
  type Rows,
  type Screen,
} from '../regions.ts';
import type { Room } from '../room.ts';
import type { Member } from '../roster.ts';
import { WINS_NEEDED, winnersOf } from '../series.ts';
import { type NextStep, nextStepFor, personViewOf, seatsOf } from './lobby-models.ts';
import { NightViews } from './night-views.ts';

export const LOBBY_ID = 'lobby';

/** What every template of a room is given. */
export interface RoomContext {
  code: string;
  look: RoomLook;
}

/** What keeps a game's own page in the party. */
export interface Strip {
  livePath: string;
  screen: Screen;
  deskHtml: string;
}

interface SettingsView {
  dials: readonly Dial[];
  values: SettingValues;
  mayChange: boolean;
  /** A ready-made night has chosen them, so few hosts will. */
  isFolded: boolean;
}

/** The parts of the lobby that differ only between the host and everyone else. */
interface SharedParts {
  seats: readonly SeatView[];
  seating: Panel;
  regions: Regions;
}

interface LobbyModel extends RoomContext {
  invite: Invite;
  seatingHtml: string;
  /** What each region holds, by its id. */
  html: Record<string, string>;
}

interface ControlsModel extends RoomContext {
  rules: ClassroomRules;
  people: Pick<Member, 'id' | 'name'>[];
  hasResults: boolean;
}

interface RecapModel extends RoomContext {
  series: { played: number; winsNeeded: number; isWon: boolean; winners: string[] } | undefined;
  replayPath: string | undefined;
}

const lobbyView = template<LobbyModel>('party/lobby/screen');
const nightLobbyView = template<RoomContext & { invite: Invite; html: Record<string, string> }>(
  'party/lobby/night',
);
const televisionView = template<{
  code: string;
  link: string;
  isCodeHidden: boolean;
  isLocked: boolean;
  /** By the first round, a host who wants a screen has one. */
  isFolded: boolean;
}>('party/lobby/television');
const onwardLink = template<{ to: string }>('party/push/onward');
const watcherRow = template<RoomContext & { watcher: PersonView }>('party/lobby/watcher');
const settingsView = template<RoomContext & { settings: SettingsView }>('party/lobby/settings');
const nextStepView = template<RoomContext & { next: NextStep }>('party/lobby/next-step');
const recapView = template<RecapModel>('party/lobby/recap');
const controlsView = template<ControlsModel>('party/classroom/controls');
const phrasesView = template<RoomContext & { phrases: string[] }>('party/classroom/phrases');
const chatRow = template<RoomContext & { line: ChatLine }>('party/lobby/line');

const LISTED_DIAL: Dial = {
  name: 'listed',
  label: 'Who can find it',
  isMinor: true,
  choices: [
    [false, 'Friends'],
    [true, 'Anyone'],
  ],
};

/** A room's screens at one moment. Viewers who see the same part share it. */
export class RoomScreens {
  readonly #room: Room;
  readonly #templates: Templates;
  readonly #context: RoomContext;
  readonly #night: NightViews;
  #forHost: SharedParts | undefined;
  #forGuests: SharedParts | undefined;
  #chat: Rows | undefined;

  constructor(room: Room, templates: Templates) {
    this.#room = room;
    this.#templates = templates;
    this.#night = new NightViews(room, templates);
    this.#context = { code: room.code, look: room.look };
  }

  screenFor(member: Member, invite: Invite): Screen {
    const place = this.#room.placeOf(member);
    if (place.at === 'room') return place.screen();
    return this.#room.isNight
      ? this.#nightLobbyFor(member, invite)
      : this.#lobbyFor(member, invite);
  }

  stripFor(member: Member, path: string): Strip {
    return {
      livePath: `/rooms/${this.#room.code}/live?${new URLSearchParams({ at: path })}`,
      screen: this.rivalsFor(member),
      deskHtml: this.deskFor(member).render(),
    };
  }

  rivalsFor(member: Member): Screen {
    const rivals = this.#night.rivals(member);
    return {
      id: 'rivals',
      className: 'rivals',
      render: () => `<div id="room-rivals">${rivals.render()}</div>`,
      regions: { 'room-rivals': rivals },
    };
  }

  /** For a host who is in the round. The lobby has a desk of its own. */
  deskFor(member: Member): Fragment {
    const isInRound = member === this.#room.host && this.#room.placeOf(member).at !== 'lobby';
    return isInRound ? this.#night.desk(member) : NOTHING;
  }

  /** A link that the page follows as soon as it has it. */
  onward(to: string | undefined): Fragment {
    return to ? fragment(this.#templates, onwardLink, { to }, {}) : NOTHING;
  }

  #nightLobbyFor(viewer: Member, invite: Invite): Screen {
    const { night, isShowingResults } = this.#room;
    const next = nextStepFor(viewer, this.#room);
    const regions = {
      'room-television': viewer === this.#room.host ? this.#television(invite) : NOTHING,
      ...this.#night.lobbyRegions(viewer),
      ...this.#sharedWith(viewer).regions,
      ...this.#classroomRegions(viewer),
      'room-go':
        isShowingResults && next.role === 'host'
          ? NOTHING
          : fragment(this.#templates, nextStepView, { next }, this.#context),
      'room-chat': this.#chatRows(),
    };
    return {
      // Rows keep their order, so a round that reorders the table makes a new screen.
      id: `${LOBBY_ID}-${night.rounds.length}`,
      className: 'page lobby',
      render: (rendered) =>
        this.#templates.render(nightLobbyView, {
          ...this.#context,
          invite,
          html: htmlOf(rendered ?? regions),
        }),
      regions,
    };
  }

  #television({ link }: Invite): Fragment {
    const { code, isCodeHidden, classroom, night, isPlaying } = this.#room;
    const isFolded = isPlaying || night.rounds.length > 0;
    const model = { link, isCodeHidden, isLocked: classroom.rules.locked, isFolded };
    return fragment(this.#templates, televisionView, model, { code });
  }

  #lobbyFor(viewer: Member, invite: Invite): Screen {
    const { seats, ...shared } = this.#sharedWith(viewer);
    const markMine = (seat: SeatView): SeatView => ({ ...seat, isMine: seat.seat === viewer.seat });
    const seating = viewer.seat === undefined ? shared.seating : this.#seating(seats.map(markMine));
    const next = nextStepFor(viewer, this.#room);
    const regions = {
      ...shared.regions,
      ...this.#classroomRegions(viewer),
      'room-go': fragment(this.#templates, nextStepView, { next }, this.#context),
      'room-chat': this.#chatRows(),
    };
    return {
      id: LOBBY_ID,
      className: 'page lobby',
      render: (rendered) =>
        this.#templates.render(lobbyView, {
          ...this.#context,
          invite,
          seatingHtml: seating.render(),
          html: htmlOf(rendered ?? regions),
        }),
      regions: { ...seating.regions, ...regions },
    };
  }

  #classroomRegions(viewer: Member): Regions {
    const { classroom, owner } = this.#room;
    const rule = classroom.chatRuleFor(viewer);
    const phrases = rule === 'phrases' ? PHRASES : [];
    return {
      'room-controls': viewer === owner ? this.#controls() : NOTHING,
      'room-phrases':
        rule === 'free'
          ? NOTHING
          : fragment(this.#templates, phrasesView, { phrases }, this.#context),
    };
  }

  #controls(): Fragment {
    const { classroom, roster, night } = this.#room;
    const people = roster.everyone
      .filter((member) => roster.statusOf(member) !== 'kicked')
      .map(({ id, name }) => ({ id, name }));
    const model = { rules: classroom.rules, people, hasResults: night.rounds.length > 0 };
    return fragment(this.#templates, controlsView, model, this.#context);
  }

  #sharedWith(viewer: Member): SharedParts {
    if (viewer === this.#room.host) {
      this.#forHost ??= this.#sharedParts(true);
      return this.#forHost;
    }
    this.#forGuests ??= this.#sharedParts(false);
    return this.#forGuests;
  }

  #sharedParts(isForHost: boolean): SharedParts {
    const room = this.#room;
    const seats = room.isNight ? [] : seatsOf(room, isForHost);
    const watchers = room.roster.members
      .filter(({ seat }) => seat === undefined)
      .map((member) => personViewOf(member, room, isForHost));
    const { activity, settings: values } = room.programme;
    const settings = {
      // Only a game with a table of its own has a page that lists rooms.
      dials: [...(activity?.dials(values) ?? []), ...(activity?.table ? [LISTED_DIAL] : [])],
      values: { ...values, listed: room.isListed },
      mayChange: isForHost,
      isFolded: room.programme.plan !== undefined,
    };
    const regions = {
      'room-watchers': new Map(
        watchers.map((watcher) => [
          `watcher-${watcher.id}`,
          fragment(this.#templates, watcherRow, { watcher }, this.#context),
        ]),
      ),
      // They are the next round's, and would pass for those of the one on show.
      'room-settings':
        room.isNight && (room.isPlaying || room.isShowingResults)
          ? NOTHING
          : fragment(this.#templates, settingsView, { settings }, this.#context),
      'room-recap': this.#recap(),
    };
    return { seats, seating: this.#seating(seats), regions };
  }

  #recap(): Fragment {
    const { isNight, runner } = this.#room;
    const { series, seriesWinners, lastReplayPath: replayPath } = runner;
    const winners = seriesWinners.map(({ name }) => name);
    const isWon = winnersOf(series).length > 0;
    const state = { played: series.played, winsNeeded: WINS_NEEDED, isWon, winners };
    const model = { series: isNight || series.played === 0 ? undefined : state, replayPath };
    return fragment(this.#templates, recapView, model, this.#context);
  }

  #seating(seats: readonly SeatView[]): Panel {
    const { activity, code, programme } = this.#room;
    return (
      activity?.table?.seating(seats, code, programme.settings) ?? { render: () => '', regions: {} }
    );
  }

  #chatRows(): Rows {
    this.#chat ??= new Map(
      this.#room.chat.lines.map((line) => [
        `line-${line.id}`,
        fragment(this.#templates, chatRow, { line }, this.#context),
      ]),
    );
    return this.#chat;
  }
}
