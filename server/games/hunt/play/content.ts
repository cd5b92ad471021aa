import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../../platform/paths.ts';
import { StartupError } from '../../../platform/refusal.ts';
import { CONTENT_FILES, type Content, type ContentFileName, parseContent } from '../rules/index.ts';

export const RADLEY_FOLDER = join(paths.games, 'hunt/houses/radley');

export function loadHuntContent(folder = RADLEY_FOLDER): Content {
  try {
    const files = CONTENT_FILES.map((name) => [name, readJson(folder, `${name}.json`)]);
    return parseContent(Object.fromEntries(files) as Record<ContentFileName, unknown>);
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
