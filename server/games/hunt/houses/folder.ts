/** Reads a house that is kept as a folder of JSON files, as the built-in ones are. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { paths } from '../../../platform/paths.ts';
import { StartupError } from '../../../platform/refusal.ts';
import {
  compileHouse,
  describeProblem,
  type HouseDocument,
  type Problem,
  solve,
  validate,
} from '../rules/index.ts';

export const RADLEY_FOLDER = join(paths.games, 'hunt/houses/radley');

/** It holds the top of the document. Any other file holds the field that it is named after. */
const MAIN_FILE = 'house.json';

/** Throws unless the house is sound, naming the file and field of every problem. */
export function loadHouse(folder: string): HouseDocument {
  const refusal = (mistakes: string[]): StartupError =>
    new StartupError(`Mend the house in ${folder}: ${mistakes.join('; ').replace(/\s+/g, ' ')}`);
  const read = (file: string): object => {
    try {
      // TextDecoder drops the byte order mark that some editors save.
      return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file))));
    } catch (error) {
      throw refusal([`${file}: ${(error as Error).message}`]);
    }
  };

  const top = read(MAIN_FILE);
  const files = readdirSync(folder).filter((file) => file.endsWith('.json') && file !== MAIN_FILE);
  const fields = files.sort().map((file) => [basename(file, '.json'), read(file)]);
  const document = { ...top, ...Object.fromEntries(fields) };
  const { problems } = validate(document);
  if (problems.length > 0) throw refusal(problems.map((problem) => locate(problem, files)));
  return document;
}

function locate({ path, message }: Problem, files: string[]): string {
  const file = `${path[0]}.json`;
  return files.includes(file)
    ? `${file}, ${describeProblem({ path: path.slice(1), message })}`
    : `${MAIN_FILE}, ${describeProblem({ path, message })}`;
}

/** For `curfew check-house`: the solver's route on Normal. Throws if there is none. */
export function checkHouse(folder: string): string {
  const content = compileHouse(loadHouse(folder));
  const { won, commands, lastRoom } = solve(content, { difficulty: 'normal', seed: 1 });
  if (!won)
    throw new StartupError(
      `The house has no mistakes, but the solver got stuck in the ${lastRoom}.`,
    );
  return [`${content.house.title} can be won. With seed 1:`, ...commands].join('\n  ');
}
