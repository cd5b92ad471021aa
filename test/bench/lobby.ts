import { once } from 'node:events';
import { request } from 'undici';
import { WebSocket } from 'ws';
import { MAX_PLAYERS } from '../../server/party/roster.ts';
import { atMost, type Row } from './bench.ts';
import { startServer } from './server.ts';

const PAGES = 40;
const CHANGES = 500;

/** Who makes each kind of change, and the fields of its nth post. */
const KINDS = [
  {
    what: 'A line of chat',
    by: 9,
    to: 'chat',
    fields: (n) => ({ message: `${n}`.padEnd(200, 'z') }),
  },
  { what: 'A watcher’s new name', by: 9, to: 'name', fields: (n) => ({ name: `Camper ${n}` }) },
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

  const { cookie: host, room } = await post('', '/lights-out/rooms');
  const cookies = [host];
  while (cookies.length < MAX_PLAYERS) {
    cookies.push((await post('', '/rooms/join', { code: room.split('/').at(-1) })).cookie);
  }
  let bytes = 0;
  for (let page = 0; page < PAGES; page++) {
    const headers = { cookie: cookies[page % cookies.length] };
    const socket = new WebSocket(`${server.origin}${room}/live`, { headers });
    await once(socket, 'message');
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
  await server.stop();
  return rows;
}
