import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { databaseIn } from '../../server/main/data-folder.ts';
import { manualClock } from './clock.ts';
import { scratchFolder, startPortal } from './portal.ts';

const FOLDER = join(import.meta.dirname, '../fixtures');

export const schemaOf = (fixture) => Number(fixture.match(/\d+/)[0]);

/** Oldest first. */
export const FIXTURES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.sqlite'))
  .sort((a, b) => schemaOf(a) - schemaOf(b));

export const factsOf = (fixture) =>
  JSON.parse(readFileSync(join(FOLDER, fixture.replace(/sqlite$/, 'json')), 'utf8'));

/** A portal on a copy of a stored database, at the moment of recording, with both players back. */
export async function furnishedPortal(
  fixture = 'schema-11.sqlite',
  { nodes = undefined, alter = '' } = {},
) {
  const facts = factsOf(fixture);
  const DATA_DIR = scratchFolder();
  copyFileSync(join(FOLDER, fixture), databaseIn(DATA_DIR));
  if (alter) new Database(databaseIn(DATA_DIR)).exec(alter).close();
  const clock = manualClock(facts.recordedAt);
  const portal = await startPortal({ clock, env: { DATA_DIR, ...facts.env }, nodes });
  const [owl, guest] = [portal.visitor(), portal.visitor()];
  await owl.submit('/sign-in', facts.account);
  for (const cookie of facts.guestCookies) guest.jar.set(...cookie);
  return { portal, facts, owl, guest };
}
