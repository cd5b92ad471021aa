/** Reads the built-in houses and the generator's library, which are kept as folders of JSON. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { paths } from '../../../platform/paths.ts';
import { StartupError } from '../../../platform/refusal.ts';
import {
  type Content,
  describeProblem,
  type HouseDocument,
  type Library,
  librarySchema,
  mendReferences,
  type Problem,
  solve,
  validate,
} from '../rules/index.ts';
import { parseJson, textFrom } from './json.ts';

export const HOUSES_FOLDER = join(paths.games, 'hunt/houses');
export const RADLEY_FOLDER = join(HOUSES_FOLDER, 'radley');

/** It holds the top of the document. Any other file holds the field that it is named after. */
const MAIN_FILE = 'house.json';

export interface CheckedHouse {
  document: HouseDocument;
  content: Content;
}

/** Throws unless the house is sound, naming the file and field of every problem. */
export function readHouse(folder: string): CheckedHouse {
  const top = readJson(folder, MAIN_FILE);
  const { house, ...fields } = readFolder(folder);
  const document = { ...top, ...fields };
  mendReferences(document);
  const { content, problems } = validate(document);
  if (!content)
    throw refusal(
      folder,
      problems.map((problem) => locate(problem, fields)),
    );
  return { document: document as HouseDocument, content };
}

export function loadLibrary(folder = join(HOUSES_FOLDER, 'library')): Library {
  const { data, error } = librarySchema.safeParse(readFolder(folder));
  // Generated houses answer a stray verb in the Radley House's voice.
  const replies = readJson(RADLEY_FOLDER, 'replies.json');
  if (data)
    return { ...data, common: { ...data.common, replies: { ...replies, ...data.common.replies } } };
  throw refusal(
    folder,
    error.issues.map(({ path, message }) => describeProblem({ path: path.map(String), message })),
  );
}

/** For `curfew check-house`: the solver's route on Normal. Throws if there is none. */
export function checkHouse(folder: string): string {
  const { content } = readHouse(folder);
  const { won, commands, lastRoom } = solve(content, { difficulty: 'normal', seed: 1 });
  if (!won)
    throw new StartupError(
      `The house has no mistakes, but the solver got stuck in the ${lastRoom}.`,
    );
  return [`${content.house.title} can be won. With seed 1:`, ...commands].join('\n  ');
}

/** Each JSON file and each folder, by its name. */
export function readFolder(folder: string): Record<string, unknown> {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  return Object.fromEntries(
    entries.flatMap((entry) => {
      if (entry.isDirectory()) return [[entry.name, readFolder(join(folder, entry.name))]];
      return entry.name.endsWith('.json')
        ? [[basename(entry.name, '.json'), readJson(folder, entry.name)]]
        : [];
    }),
  );
}

export function readJson(folder: string, file: string): object {
  try {
    return parseJson(textFrom(readFileSync(join(folder, file)))) as object;
  } catch (error) {
    throw refusal(folder, [`${file}: ${(error as Error).message}`]);
  }
}

function locate({ path, message }: Problem, fields: object): string {
  const [field = '', ...rest] = path;
  return field in fields
    ? `${field}.json, ${describeProblem({ path: rest, message })}`
    : `${MAIN_FILE}, ${describeProblem({ path, message })}`;
}

function refusal(folder: string, mistakes: string[]): StartupError {
  return new StartupError(
    `Mend the files in ${folder}: ${mistakes.join('; ').replace(/\s+/g, ' ')}`,
  );
}
