import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { databaseIn } from '../../server/main/data-folder.ts';
import { manualClock } from './clock.ts';
import { scratchFolder, startPortal } from './portal.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');

export const factsOf = (fixture) =>
  JSON.parse(readFileSync(join(FIXTURES, fixture.replace(/sqlite$/, 'json')), 'utf8'));

/** A portal on a copy of a stored database, at the moment of recording, with both players back. */
export async function furnishedPortal(fixture = 'schema-11.sqlite', { nodes = undefined } = {}) {
  const facts = factsOf(fixture);
  const DATA_DIR = scratchFolder();
  copyFileSync(join(FIXTURES, fixture), databaseIn(DATA_DIR));
  const clock = manualClock(facts.recordedAt);
  const portal = await startPortal({ clock, env: { DATA_DIR, ...facts.env }, nodes });
  const [owl, guest] = [portal.visitor(), portal.visitor()];
  await owl.submit('/sign-in', facts.account);
  for (const cookie of facts.guestCookies) guest.jar.set(...cookie);
  return { portal, facts, owl, guest };
}
