import type { Seat } from '../../games/kit/arena-game.ts';
import { BOT_SKILLS, type BotSkill } from '../../games/lights-out/bots/bot.ts';
import { MATCH } from '../../games/lights-out/tuning.ts';
import type { BotCamper } from './bot-campers.ts';
import type { ChatLine } from './chat.ts';
import { type Member, SEATS } from './members.ts';
import type { Room } from './room.ts';
import type { RoomSettings } from './settings.ts';

interface Person extends Omit<Member, 'playerId'> {
  isMe: boolean;
  isHost: boolean;
  isAway: boolean;
  isPlaying: boolean;
}

interface Bunk {
  seat: Seat;
  sleeper: Person | undefined;
  bot: BotCamper | undefined;
  state: 'free' | 'away' | 'playing' | 'host' | 'ready' | 'dozing';
}

/** The lobby as one member sees it. */
export interface LobbyView {
  screen: 'lobby';
  me: Person;
  hostName: string | undefined;
  bunks: Bunk[];
  /** What this member may choose from, to fill an empty bunk. */
  botSkills: readonly BotSkill[];
  watchers: Person[];
  /** A bunk is free or a bot's, and this watcher could take it now. */
  maySit: boolean;
  settings: RoomSettings;
  ranges: Record<'lives' | 'minutes', { min: number; max: number }>;
  chat: readonly ChatLine[];
  /** A match that this member has quit is still going on. */
  isPlaying: boolean;
  obstacle: string | undefined;
  /** Who has a bunk, but would only watch if the match began now. */
  unreadyCount: number;
}

export function lobbyView(room: Room, viewer: Member): LobbyView {
  const { members, isPlaying } = room;

  function describe(member: Member): Person {
    const { id, name, seat, ready } = member;
    return {
      id,
      name,
      seat,
      ready,
      isMe: member === viewer,
      isHost: member === members.host,
      isAway: room.presence.isAway(member),
      isPlaying: isPlaying && room.match?.viewerOf(member) !== 'onlooker',
    };
  }

  const people = members.all.map(describe);
  const botState = isPlaying ? 'playing' : 'ready';
  return {
    screen: 'lobby',
    me: describe(viewer),
    hostName: members.host?.name,
    bunks: SEATS.map((seat) => {
      const sleeper = people.find((one) => one.seat === seat);
      const bot = members.bots.find((one) => one.seat === seat);
      return { seat, sleeper, bot, state: bot ? botState : stateOf(sleeper) };
    }),
    botSkills: viewer === members.host && !isPlaying ? BOT_SKILLS : [],
    watchers: people.filter(({ seat }) => seat === undefined),
    maySit: viewer.seat === undefined && members.freeSeat !== undefined && !isPlaying,
    settings: room.settings,
    ranges: { lives: MATCH.lives, minutes: MATCH.minutes },
    chat: room.chat.lines,
    isPlaying,
    obstacle: room.obstacle,
    unreadyCount: members.seated.length - room.starters.length,
  };
}

function stateOf(sleeper: Person | undefined): Bunk['state'] {
  if (!sleeper) return 'free';
  if (sleeper.isAway) return 'away';
  if (sleeper.isPlaying) return 'playing';
  if (sleeper.isHost) return 'host';
  return sleeper.ready ? 'ready' : 'dozing';
}
