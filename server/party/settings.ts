import type { Setup } from '../games/lights-out/rules/state.ts';
import { MATCH } from '../games/lights-out/rules/tuning.ts';

export type MatchSettings = Omit<Setup, 'seats'>;

export interface RoomSettings extends MatchSettings {
  /** Shown on the game's page, for anyone to join. */
  listed: boolean;
}

export const USUAL_SETTINGS: RoomSettings = {
  lives: MATCH.lives.usual,
  minutes: MATCH.minutes.usual,
  counselor: true,
  powerUps: true,
  listed: false,
};

/** With the usual hearts, a newcomer is out before the first power-up or the Counselor comes. */
export const QUICK_PLAY_SETTINGS: RoomSettings = { ...USUAL_SETTINGS, lives: MATCH.lives.max };
