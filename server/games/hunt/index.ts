import type { Report } from '../kit/listing.ts';
import type { Difficulty } from './difficulty.ts';
import type { HuntView } from './hunt-view.ts';

export { DIFFICULTIES, DIFFICULTY_TITLES, type Difficulty } from './difficulty.ts';
export type * from './hunt-view.ts';

/** Each is server/games/hunt/content/NAME.json. */
export const CONTENT_FILES = ['gameData', 'rooms', 'items', 'containers', 'commands'] as const;
export type ContentFileName = (typeof CONTENT_FILES)[number];

export interface Content {
  readonly rooms: object;
}

export interface Run {
  version: 1;
  difficulty: Difficulty;
  seed: number;
  practice: boolean;
  paused: boolean;
  /** Set once the run is over. */
  ended?: 'home' | 'time' | 'everything';
}

export interface RunSetup {
  difficulty: Difficulty;
  seed: number;
  /** Off the boards, as when the player chose the seed. */
  practice?: boolean;
}

export declare function parseContent(files: Record<ContentFileName, unknown>): Content;
export declare function startRun(content: Content, setup: RunSetup): Run;
/** Takes parsed JSON, and throws unless it is a run. */
export declare function readRun(stored: unknown): Run;
/** These four change the run in place. Their replies join the view's transcript. */
export declare function passTime(content: Content, run: Run, ms: number): void;
export declare function pauseRun(run: Run): void;
export declare function resumeRun(run: Run): void;
export declare function perform(content: Content, run: Run, text: string): void;
/** Why the text is too much to accept, if it is. */
export declare function limitBrokenBy(text: string): string | undefined;
export declare function viewOf(content: Content, run: Run): HuntView;
export declare function reportOf(content: Content, run: Run): Report | undefined;
