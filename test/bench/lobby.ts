import { on, once } from 'node:events';
import { request } from 'undici';
import { WebSocket } from 'ws';
import { MAX_PLAYERS } from '../../server/party/roster.ts';
import { atMost, type Row } from './bench.ts';
import { startServer } from './server.ts';

const PAGES = MAX_PLAYERS;
const CHANGES = 500;

/** Who makes each kind of change, and the fields of its nth post. */
const KINDS = [
  {
    what: 'A line of chat',
    by: 9,
    to: 'chat',
    fields: (n) => ({ message: `${n}`.padEnd(200, 'z') }),
  },
  { what: 'A new name', by: 9, to: 'name', fields: (n) => ({ name: `Camper ${n}` }) },
  { what: 'Ready', by: 1, to: 'ready', fields: (n) => ({ ready: `${n % 2 === 0}` }) },
];

export default async function lobby(): Promise<Row[]> {
  const server = await startServer();

  async function post(cookie: string, path: string, fields = {}) {
    const { statusCode, headers, body } = await request(server.origin + path, {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/x-www-form-urlencoded' },
      body: String(new URLSearchParams(fields)),
    });
    await body.dump();
    if (statusCode !== 303) throw new Error(`${path} gave ${statusCode}`);
    return { cookie: String(headers['set-cookie']).split(';')[0], room: String(headers.location) };
  }

  const { cookie: host, room } = await post('', '/rooms');
  const cookies = [host];
  while (cookies.length < MAX_PLAYERS) {
    cookies.push((await post('', '/rooms/join', { code: room.split('/').at(-1) })).cookie);
  }
  let bytes = 0;
  const sockets: WebSocket[] = [];
  for (let page = 0; page < PAGES; page++) {
    const headers = { cookie: cookies[page] };
    const socket = new WebSocket(`${server.origin}${room}/live`, { headers });
    await once(socket, 'message');
    sockets.push(socket);
    socket.on('message', (html: Buffer) => (bytes += html.length));
  }

  const rows: Row[] = [];
  for (const { what, by, to, fields } of KINDS) {
    const change = async () => {
      for (let n = 0; n < CHANGES; n++) await post(cookies[by], `${room}/${to}`, fields(n));
    };
    await change();
    bytes = 0;
    const { cpuMs } = await server.measure(change);
    rows.push(
      atMost(`${what}, to ${PAGES} pages: CPU`, cpuMs / CHANGES, 3, 'ms'),
      atMost(`${what}: sent to each`, bytes / CHANGES / PAGES, 1000, 'B'),
    );
  }

  /** Does as a browser would: follows the link that it is pushed, or else has the round already. */
  async function firstPage(socket: WebSocket, cookie: string) {
    for await (const [message] of on(socket, 'message')) {
      const path = /#room-onward[^>]*><a href="([^"]+)"/.exec(String(message))?.[1];
      if (path) return (await request(server.origin + path, { headers: { cookie } })).body.text();
      if (String(message).includes('id="arena"')) return String(message);
    }
  }

  const { body } = await request(server.origin + room, { headers: { cookie: host } });
  for (const [, game] of (await body.text()).matchAll(/name="game" value="([^"]+)"/g)) {
    await post(host, `${room}/settings`, { game });
    const startedAt = performance.now();
    const pages = sockets.map((socket, page) => firstPage(socket, cookies[page]));
    await Promise.all([post(host, `${room}/start`, { game }), ...pages]);
    const what = `From Start until all ${PAGES} have their first page of ${game}`;
    rows.push(atMost(what, performance.now() - startedAt, 1000, 'ms'));
    await post(host, `${room}/end-round`, { game });
  }
  await server.stop();
  return rows;
}
