import { DEFAULT_CABIN } from '../../../server/games/lights-out/rules/cabins/index.ts';
import { HOST, launchChromium } from '../../support/chromium.ts';
import { SIZES } from '../../support/sight.ts';
import { startServer } from '../server.ts';

/** The built portal and a browser, for as long as `work` runs. */
export async function withBrowser(work) {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const baseURL = `http://${HOST}:${new URL(server.origin).port}`;
  try {
    return await work(
      (options = {}) => browser.newPage({ baseURL, viewport: SIZES.laptop, ...options }),
      server,
    );
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Posts a form as the page's visitor, and gives the address that it leads to. */
function post(page, path, fields = {}) {
  return page.evaluate(
    async ([path, fields]) => {
      const response = await fetch(path, { method: 'POST', body: new URLSearchParams(fields) });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      return new URL(response.url).pathname;
    },
    [path, fields],
  );
}

export async function enterCabin(page, cabin = DEFAULT_CABIN) {
  await page.goto('/');
  await post(page, '/me', { name: 'Ada' });
  const room = await post(page, '/lights-out/rooms');
  await post(page, `${room}/settings`, { cabin });
  for (let bot = 0; bot < 3; bot++) await post(page, `${room}/bots`, { skill: 'sleepy' });
  await post(page, `${room}/start`);
  await page.goto(room);
}

export async function enterBay(page) {
  await page.goto('/');
  await page.goto(await post(page, '/phack-man/runs'));
}
