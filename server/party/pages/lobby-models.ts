/** Who is where in a lobby, and what each of them can do next, as plain data for its templates. */

import type { PersonView, SeatView } from '../activity.ts';
import type { Room } from '../room.ts';
import type { Member } from '../roster.ts';
import { tallyOf } from '../series.ts';

/** What the viewer can do about the next round. `myRound` is their page in this one. */
export type NextStep = {
  isPlaying: boolean;
  isFinished: boolean;
  isNight: boolean;
  myRound: string | undefined;
} & (
  | { role: 'host'; obstacle: string | undefined; unreadyCount: number }
  | { role: 'player'; ready: boolean; hostName: string | undefined }
  | { role: 'watcher'; maySit: boolean }
);

export function nextStepFor(viewer: Member, room: Room): NextStep {
  const { roster, isPlaying, isNight } = room;
  const place = room.placeOf(viewer);
  const { isFinished } = room.night;
  const now = {
    isPlaying,
    isFinished,
    isNight,
    myRound: place.at === 'page' ? place.path : undefined,
  };
  if (viewer === room.host) {
    const unreadyCount = roster.seated.filter((one) => !one.ready && one !== viewer).length;
    return { role: 'host', ...now, obstacle: room.runner.obstacle, unreadyCount };
  }
  if (viewer.seat === undefined) {
    return { role: 'watcher', ...now, maySit: roster.hasFreeSeat };
  }
  return { role: 'player', ...now, ready: viewer.ready, hostName: room.host?.name };
}

/** Of the round in play, or else the next: "Round 2 of 3". */
export function roundNumberOf({ night, programme }: Room): string {
  const { plan } = programme;
  if (plan) return `Round ${plan.played + 1} of ${programme.roundsOf(plan.length).length}`;
  return `Round ${night.isFinished ? 1 : night.rounds.length + 1}`;
}

export function seatsOf(room: Room, isForHost: boolean): SeatView[] {
  const { roster, activity, isPlaying } = room;
  const { series } = room.runner;
  const { seated, bots, emptySeat } = roster;
  const managesBots = isForHost && !isPlaying;
  const botState = isPlaying ? 'playing' : 'ready';
  return Array.from({ length: activity?.table?.seats ?? 0 }, (_, seat) => {
    const member = seated.find((one) => one.seat === seat);
    const bot = bots.find((one) => one.seat === seat);
    const sitter = member ?? bot;
    return {
      seat,
      person: member && personViewOf(member, room, isForHost),
      bot,
      state: bot ? botState : stateOf(member, room),
      tally: sitter && series.played > 0 ? tallyOf(series, sitter.id) : undefined,
      isMine: false,
      mayRemoveBot: managesBots && bot !== undefined,
      botSkills: managesBots && seat === emptySeat ? (activity?.table?.bots?.skills ?? []) : [],
    };
  });
}

export function personViewOf(
  member: Member,
  { host, owner, round }: Room,
  isForHost: boolean,
): PersonView {
  const mayBeKicked = isForHost && ![host, owner].includes(member) && !round?.isPlayedBy(member);
  return { id: member.id, name: member.name, mayBeKicked };
}

function stateOf(member: Member | undefined, { presence, round, host }: Room): SeatView['state'] {
  if (!member) return 'free';
  if (presence.isAway(member)) return 'away';
  if (round?.isPlayedBy(member)) return 'playing';
  if (member === host) return 'host';
  return member.ready ? 'ready' : 'unready';
}
