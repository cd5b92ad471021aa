import type { Seat } from '../arena/protocol/arena-game.ts';
import { BOT_SKILLS, type BotSkill } from '../games/lights-out/rules/bots/bot.ts';
import { MATCH } from '../games/lights-out/rules/tuning.ts';
import type { BotCamper } from './bot-campers.ts';
import type { ChatLine } from './chat.ts';
import { type Member, SEATS } from './members.ts';
import type { Room } from './room.ts';
import type { RoomSettings } from './settings.ts';

interface Person extends Pick<Member, 'id' | 'name'> {
  mayBeKicked: boolean;
}

interface Bunk {
  id: Seat;
  sleeper: Person | undefined;
  bot: BotCamper | undefined;
  state: 'free' | 'away' | 'playing' | 'host' | 'ready' | 'dozing';
  isMine: boolean;
  mayRemoveBot: boolean;
  /** What the viewer may choose from, to fill it. */
  botSkills: readonly BotSkill[];
}

interface Dials {
  values: RoomSettings;
  ranges: Record<'lives' | 'minutes', { min: number; max: number }>;
  mayTurn: boolean;
}

/** What the viewer can do about the next match. `unreadyCount` have a bunk, but would only watch. */
type Go = { isPlaying: boolean } & (
  | { role: 'host'; obstacle: string | undefined; unreadyCount: number }
  | { role: 'player'; ready: boolean; hostName: string | undefined }
  | { role: 'watcher'; maySit: boolean }
);

/**
 * The lobby as one member sees it. Each part holds all that it shows and no more, so parts that are
 * equal look the same, whoever sees them.
 */
export interface LobbyView {
  screen: 'lobby';
  bunks: readonly Bunk[];
  watchers: readonly Person[];
  settings: Dials;
  go: Go;
  chat: readonly ChatLine[];
}

const RANGES = { lives: MATCH.lives, minutes: MATCH.minutes };

/** Looks at the room once, for any number of viewers. Those who see the same part share it. */
export function lobbyViews(room: Room): (viewer: Member) => LobbyView {
  const { members, isPlaying, obstacle } = room;
  const { host, seated, freeSeat } = members;
  const unreadyCount = seated.length - room.starters.length;
  const [forHost, forGuests] = [sharedParts(room, true), sharedParts(room, false)];
  const watching: Go = { role: 'watcher', isPlaying, maySit: freeSeat !== undefined && !isPlaying };

  function goFor(viewer: Member): Go {
    if (viewer === host) return { role: 'host', isPlaying, obstacle, unreadyCount };
    if (viewer.seat === undefined) return watching;
    return { role: 'player', isPlaying, ready: viewer.ready, hostName: host?.name };
  }

  return (viewer) => {
    const shared = viewer === host ? forHost : forGuests;
    const bunks =
      viewer.seat === undefined
        ? shared.bunks
        : shared.bunks.map((bunk) => ({ ...bunk, isMine: bunk.id === viewer.seat }));
    return { screen: 'lobby', ...shared, bunks, go: goFor(viewer) };
  };
}

function sharedParts(room: Room, isForHost: boolean): Omit<LobbyView, 'screen' | 'go'> {
  const { members, isPlaying } = room;
  const { host, seated, bots, emptySeat } = members;
  const managesBots = isForHost && !isPlaying;
  const isInMatch = (member: Member): boolean =>
    isPlaying && room.match?.viewerOf(member) !== 'onlooker';

  function describe(member: Member): Person {
    const mayBeKicked = isForHost && member !== host && !isInMatch(member);
    return { id: member.id, name: member.name, mayBeKicked };
  }

  function stateOf(sleeper: Member | undefined): Bunk['state'] {
    if (!sleeper) return 'free';
    if (room.presence.isAway(sleeper)) return 'away';
    if (isInMatch(sleeper)) return 'playing';
    if (sleeper === host) return 'host';
    return sleeper.ready ? 'ready' : 'dozing';
  }

  function bunkAt(seat: Seat): Bunk {
    const sleeper = seated.find((one) => one.seat === seat);
    const bot = bots.find((one) => one.seat === seat);
    const botState = isPlaying ? 'playing' : 'ready';
    return {
      id: seat,
      sleeper: sleeper && describe(sleeper),
      bot,
      state: bot ? botState : stateOf(sleeper),
      isMine: false,
      mayRemoveBot: managesBots && bot !== undefined,
      botSkills: managesBots && seat === emptySeat ? BOT_SKILLS : [],
    };
  }

  return {
    bunks: SEATS.map(bunkAt),
    watchers: members.all.filter(({ seat }) => seat === undefined).map(describe),
    settings: { values: room.settings, ranges: RANGES, mayTurn: isForHost },
    chat: room.chat.lines,
  };
}
