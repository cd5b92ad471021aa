import { expect, onTestFinished, test } from 'vitest';
import { openDataFolder } from '../../server/main/data-folder.ts';
import { Accounts } from '../../server/portal/players/accounts.ts';
import { hashPassword } from '../../server/portal/players/credentials.ts';
import { Players } from '../../server/portal/players/players.ts';
import { manualClock } from '../support/clock.ts';
import { scratchFolder } from '../support/portal.ts';

const OLD = 'correct horse';

test.each([
  ['signs nobody in', (accounts) => accounts.signIn(undefined, 'ada', OLD)],
  ['cannot undo it', (accounts, ada) => accounts.changePassword(ada, OLD, 'mine again')],
])('a password that is reset while it is being checked %s', async (_, use) => {
  const clock = manualClock();
  const storage = openDataFolder(scratchFolder());
  onTestFinished(() => storage.close());
  const players = new Players(storage, clock);
  const accounts = new Accounts({ storage, clock, players });
  const ada = { ...players.addGuest(), username: 'ada' };
  await accounts.register(ada, 'ada', OLD);
  const reset = await hashPassword('one time only');

  const attempt = use(accounts, ada);
  storage.players.setOneTimePassword(ada.id, reset, clock.now() + 1000);
  await expect(attempt).rejects.toThrow('password');
  expect(storage.players.credentialsOf('ada').passwordHash).toBe(reset);
});
