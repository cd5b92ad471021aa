import { type MatchView, matchView } from '../games/lights-out/play/view.ts';
import { type LobbyView, lobbyViews } from './lobby-view.ts';
import type { Member } from './members.ts';
import type { Room } from './room.ts';

export type RoomView = { code: string } & (LobbyView | MatchView);

/** The room as it is now, for any of its members. Everyone sees the match, but for those who quit it. */
export function roomViews(room: Room): (member: Member) => RoomView {
  const { code, match } = room;
  const lobbyFor = lobbyViews(room);
  return (member) => {
    if (match && !match.hasQuit(member)) return { code, ...matchView(room, match, member) };
    return { code, ...lobbyFor(member) };
  };
}
