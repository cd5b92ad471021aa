/** Everything that the arcade comes with: the written houses, the story's scenes and the library. */
import { join } from 'node:path';
import { z } from 'zod';
import type { HouseDocument, Library } from '../rules/index.ts';
import { type CheckedHouse, HOUSES_FOLDER, loadLibrary, readHouse, readJson } from './folder.ts';

/** These ids are stored with runs and scores, so they never change. */
export const RADLEY = 'radley';
export const GENERATED = 'random';
export const SEASONS = ['christmas', 'easter'] as const;
export const CHAPTERS = [1, 2, 3, 4, 5].map((number) => `chapter-${number}`);

export type Season = (typeof SEASONS)[number];

const SCENES_FILE = 'story/scenes.json';

const sceneSchema = z.strictObject({
  title: z.string().min(1),
  /** The name of a room's drawing. */
  picture: z.string().min(1),
  /** A line break starts a paragraph. */
  text: z.string().min(1),
});

export type Scene = z.infer<typeof sceneSchema>;

export interface HouseSet {
  /** By id. Only the Radley House is always there. */
  written: { [RADLEY]: CheckedHouse } & Record<string, CheckedHouse>;
  /** One before each chapter, and then the epilogue. */
  scenes: readonly Scene[];
  library: Library;
}

let builtIn: HouseSet | undefined;

/** Read once for the process. */
export function builtInHouses(): HouseSet {
  builtIn ??= {
    written: {
      [RADLEY]: readHouse(join(HOUSES_FOLDER, RADLEY)),
      ...housesIn(HOUSES_FOLDER, SEASONS),
      ...housesIn(join(HOUSES_FOLDER, 'story'), CHAPTERS),
    },
    scenes: z.array(sceneSchema).parse(readJson(HOUSES_FOLDER, SCENES_FILE)),
    library: loadLibrary(),
  };
  return builtIn;
}

let starter: HouseDocument | undefined;

/** A copy of what a new draft begins as. */
export function starterHouse(): HouseDocument {
  starter ??= readHouse(join(HOUSES_FOLDER, 'starter')).document;
  return structuredClone(starter);
}

function housesIn(folder: string, ids: readonly string[]): Record<string, CheckedHouse> {
  return Object.fromEntries(ids.map((id) => [id, readHouse(join(folder, id))]));
}
