import { launch } from 'puppeteer-core';
import which from 'which';

/** The installed Firefox, over WebDriver BiDi. Playwright needs a newer one than Debian has. */
export async function launchFirefox(viewport) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr'),

    timeout: 100_000,
    // With no names looked up, it can reach only the address that it is given.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  const [page] = await browser.pages();
  await page.setViewport(viewport);

  return {
    goto: (url) => page.goto(url, { timeout: 60_000 }),
    async setCookies(cookies) {
      const domain = new URL(page.url()).hostname;
      await browser.deleteCookie(...(await browser.cookies()));
      await browser.setCookie(...cookies.map((cookie) => ({ ...cookie, domain, path: '/' })));
    },
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
