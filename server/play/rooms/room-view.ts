import { type LobbyView, lobbyView } from './lobby-view.ts';
import { type MatchView, matchView } from './match/view.ts';
import type { Member } from './members.ts';
import type { Room } from './room.ts';

export type RoomView = { code: string } & (LobbyView | MatchView);

/** Everyone sees the match, but for those who quit it. */
export function roomView(room: Room, member: Member): RoomView {
  const { code, match } = room;
  if (match && !match.hasQuit(member)) return { code, ...matchView(room, match, member) };
  return { code, ...lobbyView(room, member) };
}
