import { expect, test } from 'vitest';
import { startPortal } from '../support/portal.ts';

test('the front page opens', async () => {
  const portal = await startPortal();
  const page = await portal.visitor().get('/');
  expect(page.status).toBe(200);
  expect((await portal.visitor().get(page.$('script').attr('src'))).status).toBe(200);
});
