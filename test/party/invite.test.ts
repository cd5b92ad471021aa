import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { beforeAll, expect, test, vi } from 'vitest';
import { inviteTo } from '../../server/http/shared-origin.ts';

beforeAll(() => {
  const eth0 = [{ family: 'IPv4', internal: false, address: '192.0.2.7' }];
  const interfaces = vi.spyOn(os, 'networkInterfaces').mockReturnValue({ eth0 });
  syncBuiltinESMExports();
  return () => {
    interfaces.mockRestore();
    syncBuiltinESMExports();
  };
});

// A stand-in for the request, so that no test has to open a port to the network.
const underLan = (hostname) => ({
  protocol: 'http',
  hostname,
  host: `${hostname}:3000`,
  server: { server: { address: () => ({ address: '0.0.0.0', port: 3000 }) } },
});

test.each([
  ['localhost', '192.0.2.7'],
  ['127.0.0.1', '192.0.2.7'],
  ['[::1]', '192.0.2.7'],
  ['den.local', 'den.local'],
])('under --lan, a host who browses %s invites friends to %s', (used, offered) => {
  expect(inviteTo('/rooms/BNKZ', underLan(used), {})).toMatchObject({
    link: `http://${offered}:3000/rooms/BNKZ`,
    isLocal: false,
  });
});

test('a Host header too long for any real name is left out of an invite', () => {
  const { link } = inviteTo('/rooms/BNKZ', underLan('x'.repeat(4000)), {});
  expect(link).toBe('http://192.0.2.7:3000/rooms/BNKZ');
});
