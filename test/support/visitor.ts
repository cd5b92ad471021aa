import { once } from 'node:events';
import { load } from 'cheerio';
import { request, WebSocket } from 'undici';
import { onTestFinished } from 'vitest';

/** One person's browser without the browser: a cookie jar, form posts and sockets. */
export function createVisitor(origin) {
  const jar = new Map();
  const cookieHeader = () => [...jar].map(([name, value]) => `${name}=${value}`).join('; ');

  async function send(method, path, headers, body) {
    const response = await request(origin + path, {
      method,
      body,
      headers: { cookie: cookieHeader(), ...headers },
      // A kept-alive connection would not outlive a restart.
      reset: true,
    });
    for (const cookie of [response.headers['set-cookie'] ?? []].flat()) {
      const [, name, value] = cookie.match(/^([^=]+)=([^;]*)/);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    const html = await response.body.text();
    let parsed = null;
    return {
      status: response.statusCode,
      headers: response.headers,
      location: response.headers.location,
      html,
      /** Most answers are never looked into, and parsing costs as much as rendering. */
      get $() {
        parsed ??= load(html);
        return parsed;
      },
    };
  }

  const visitor = {
    jar,
    get: (path, headers = {}) => send('GET', path, headers),
    post: (path, fields = {}, headers = {}) =>
      send(
        'POST',
        path,
        { 'content-type': 'application/x-www-form-urlencoded', ...headers },
        new URLSearchParams(fields).toString(),
      ),
    /** Posts a form with a file in it. */
    async upload(path, file, fields = {}) {
      const form = new FormData();
      form.set('file', new Blob([file]), 'house.json');
      for (const [name, value] of Object.entries(fields)) form.set(name, value);
      const encoded = new Response(form);
      const headers = { 'content-type': encoded.headers.get('content-type') };
      return send('POST', path, headers, Buffer.from(await encoded.arrayBuffer()));
    },
    /** Posts a plain form and follows its redirect. */
    async submit(path, fields) {
      const response = await visitor.post(path, fields);
      if (response.status !== 303)
        throw new Error(
          `${path} answered ${response.status}: ${response.$('[role=alert]').text()}`,
        );
      return Object.assign(await visitor.get(response.location), { location: response.location });
    },
    /** Resolves once open, or rejects. `onMessage` is attached first, so that it misses nothing. */
    async socket(path, onMessage = () => {}, headers = {}, protocols = []) {
      const socket = new WebSocket(
        path.startsWith('ws') ? path : origin.replace('http', 'ws') + path,
        {
          headers: { cookie: cookieHeader(), ...headers },
          protocols,
        },
      );
      socket.binaryType = 'arraybuffer';
      socket.addEventListener('message', ({ data }) => onMessage(data));
      onTestFinished(() => socket.close());
      const [event] = await Promise.race([once(socket, 'open'), once(socket, 'error')]);
      if (event.type === 'error') throw new Error(`${path} refused the upgrade`);
      return socket;
    },
  };
  return visitor;
}

/** Pass as headers to ask as htmx does. */
export const HTMX = { 'hx-request': 'true' };
