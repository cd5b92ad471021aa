import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

const ENTER = '\uE007';

/** Its whole process group ends when its input closes, so not even a killed test leaves it behind. */
const DRIVER = 'xvfb-run -a -s "-screen 0 1920x1200x24" WebKitWebDriver --port=$0 & read _; kill 0';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver() {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'curfew-webkit-'));
  const child = spawn('sh', ['-c', DRIVER, port], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    // Without a GPU, painting on the processor is far cheaper than emulating one.
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
  });
  const closed = once(child, 'close');

  return {
    async send(method, path, body) {
      const url = `http://127.0.0.1:${port}${path}`;
      const response = await fetch(url, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
      return value;
    },
    async stop() {
      child.stdin.end();
      await closed;
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}

async function openSession({ send, stop }, viewport) {
  await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000 });
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const ask = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
  await ask('POST', '/window/rect', viewport);

  async function elementAt(selector) {
    const found = await ask('POST', '/element', { using: 'css selector', value: selector });
    return `/element/${Object.values(found)[0]}`;
  }
  const evaluate = (script, argument) =>
    ask('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args: [argument] });
  const key = (type) => (value) =>
    ask('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions: [{ type, value }] }] });

  return {
    goto: (url) => ask('POST', '/url', { url }),
    async setCookies(cookies) {
      await ask('DELETE', '/cookie');
      for (const cookie of cookies) await ask('POST', '/cookie', { cookie });
    },
    evaluate,
    click: async (selector) => ask('POST', `${await elementAt(selector)}/click`, {}),
    type: async (selector, text) =>
      ask('POST', `${await elementAt(selector)}/value`, { text: text.replaceAll('\n', ENTER) }),
    keyDown: key('keyDown'),
    keyUp: key('keyUp'),
    async screenshot() {
      // The driver waits for the next frame, which a still page never draws.
      await evaluate(() => void document.body.animate({ opacity: [1, 0.99] }, 10_000));
      return Buffer.from(await ask('GET', '/screenshot'), 'base64');
    },
    close: stop,
  };
}

/** WebKitGTK on a virtual display, over plain WebDriver. */
export async function launchWebKit(viewport) {
  const driver = await startDriver();
  try {
    return await openSession(driver, viewport);
  } catch (error) {
    await driver.stop();
    throw error;
  }
}
