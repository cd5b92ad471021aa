import { expect, test } from 'vitest';
import { runCurfew } from '../support/process.ts';
import { createVisitor } from '../support/visitor.ts';

const MAC = '3c:22:fb:01:02:03';

/** The command under --lan, on a machine that claims to have these adapters. */
function withAdapters(adapters) {
  const interfaces = Object.fromEntries(
    adapters.map(([name, address, mac = MAC]) => [
      name,
      [{ family: 'IPv4', internal: false, address, mac }],
    ]),
  );
  const preload = `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
    os.networkInterfaces = () => (${JSON.stringify(interfaces)}); syncBuiltinESMExports();`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(preload)}`;
  return runCurfew(['--lan'], { NODE_OPTIONS });
}

test.each([
  [
    'Linux',
    [
      ['docker0', '172.17.0.1'],
      ['virbr0', '192.168.122.1'],
      ['wlan0', '10.0.0.7'],
    ],
  ],
  [
    'macOS',
    [
      ['utun4', '10.8.0.2'],
      ['en5', '169.254.3.4'],
      ['en1', '192.0.2.9'],
      ['en0', '172.20.10.2'],
    ],
  ],
  [
    'Windows',
    [
      ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:05'],
      ['Office', '10.1.2.3'],
      ['Wi-Fi', '192.168.1.7'],
    ],
  ],
])('on %s, --lan offers the home network and lists the others', async (_, adapters) => {
  const curfew = withAdapters(adapters);
  const { hostname, port } = new URL(await curfew.origin());
  expect(hostname).toBe(adapters.at(-1)[1]);

  const host = createVisitor(`http://127.0.0.1:${port}`);
  const { html, location } = await host.submit('/lights-out/rooms');
  expect(html).toContain(`http://${hostname}:${port}${location}`);

  curfew.child.kill('SIGTERM');
  const { stdout } = await curfew.ended;
  for (const [name, address] of adapters.slice(0, -1)) {
    expect(stdout).toContain(`also at http://${address}:${port} (${name})`);
  }
});
