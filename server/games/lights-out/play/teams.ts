import type { Seat } from '../../../arena/protocol/arena-game.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import { MODES, type ModeId, type Team, teamOf } from '../rules/modes.ts';
import type { Result } from '../rules/result.ts';
import { BOT_NAMES, type MatchLineUp } from './match.ts';
import { CABIN_SEATS } from './stages.ts';

export interface TeamSettings {
  mode: ModeId;
  /** The bunk, counted from 1, that plays with the first. */
  partner: number;
}

/** In the cabin, this is always the first seat's team-mate. */
const MATES_SEAT = 2;

export const PARTNERS = { min: 2, max: CABIN_SEATS, usual: MATES_SEAT + 1 } as const;

/** The seat that a bunk plays in. To change the pairs, two bunks swap seats. */
export function seatFor(bunk: Seat, { mode, partner }: TeamSettings): Seat {
  if (!MODES[mode].hasTeams) return bunk;
  if (bunk === partner - 1) return MATES_SEAT;
  return bunk === MATES_SEAT ? partner - 1 : bunk;
}

export function teamOfBunk(bunk: Seat, settings: TeamSettings): Team | undefined {
  return MODES[settings.mode].hasTeams ? teamOf(seatFor(bunk, settings)) : undefined;
}

/** As the room announces a win. */
export function teamNameIn({ mode }: Result, seat: Seat): string | undefined {
  return MODES[mode].hasTeams ? `The ${teamOf(seat)}` : undefined;
}

/** Fills the empty seats with bots that are no part of the room, and so have ids below zero. */
export function withStandIns({ players, bots }: MatchLineUp, skill: BotSkill): MatchLineUp {
  const campers = [...players, ...bots];
  const names = BOT_NAMES[skill].filter((name) => campers.every((one) => one.name !== name));
  const empty = Array.from({ length: CABIN_SEATS }, (_, seat) => seat).filter((seat) =>
    campers.every((one) => one.seat !== seat),
  );
  const standIns = empty.flatMap((seat, index) => {
    const name = names[index];
    return name ? { id: -1 - seat, seat, name, skill } : [];
  });
  return { players, bots: [...bots, ...standIns] };
}

/** Teams need a full cabin, and a bot that is worth having as a team-mate. */
export function withFullTeams(mode: ModeId, lineUp: MatchLineUp): MatchLineUp {
  return MODES[mode].hasTeams ? withStandIns(lineUp, 'wakeful') : lineUp;
}
