import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';

const waysOn = ({ $ }) => [...$('main a')].map((link) => $(link).attr('href'));

test('a run opened on another device offers to sign in, and a wrong address does not', async () => {
  const portal = await startPortal();
  const { location } = await portal.visitor().post('/hunt/runs', { difficulty: 'easy' });
  expect(waysOn(await portal.visitor().get(location))).toEqual(['/', '/sign-in']);
  expect(waysOn(await portal.visitor().get('/nowhere'))).toEqual(['/']);
});

test('a refusal that will pass offers the same address again', async () => {
  const visitor = (await startPortal()).visitor();
  await visitor.submit('/me', { name: 'Ada' });
  for (let download = 0; download < 10; download++) await visitor.get('/account/export');
  const refused = await visitor.get('/account/export');
  expect([refused.status, waysOn(refused)]).toEqual([429, ['', '/']]);
});
