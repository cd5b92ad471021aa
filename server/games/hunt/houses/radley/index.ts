/** The Radley House is kept in several files, which this joins into one document. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../../../platform/paths.ts';
import { StartupError } from '../../../../platform/refusal.ts';
import { CONTENT_FILES, compileHouse, type HouseDocument } from '../../rules/index.ts';

export const RADLEY_FOLDER = join(paths.games, 'hunt/houses/radley');

export function loadRadleyHouse(folder = RADLEY_FOLDER): HouseDocument {
  try {
    const files = CONTENT_FILES.map((name) => [name, readJson(folder, `${name}.json`)]);
    const document = Object.fromEntries(files) as HouseDocument;
    compileHouse(document);
    return document;
  } catch (cause) {
    const mistake = (cause as Error).message.replace(/\s+/g, ' ');
    throw new StartupError(`Mend the hunt's content in ${folder}: ${mistake}`, { cause });
  }
}

function readJson(folder: string, file: string): unknown {
  try {
    // TextDecoder drops the byte order mark that some editors save.
    return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file))));
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}
