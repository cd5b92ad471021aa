import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { createVisitor } from './visitor.ts';

/**
 * A TCP proxy in front of the portal that fails as a lost network does: nothing crosses it, and
 * neither end is told. It stands in for the portal wherever a test opens a page or a visitor.
 */
export async function startSilentProxy(portal) {
  const links = new Set();
  let isSilent = false;

  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port: portal.port, host: '127.0.0.1', allowHalfOpen: true });
    const link = { ends: [near, far], held: isSilent ? [] : undefined };
    const pass = (deliver) => (link.held ? link.held.push(deliver) : deliver());
    links.add(link);
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.setNoDelay();
      from.on('data', (bytes) => pass(() => to.write(bytes)));
      from.on('end', () => pass(() => to.end()));
      from.on('error', () => pass(() => to.destroy()));
    }
  });
  onTestFinished(() => {
    for (const { ends } of links) for (const end of ends) end.destroy();
    server.close();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;

  return {
    ...portal,
    port,
    origin,
    visitor: () => createVisitor(origin),
    goSilent() {
      isSilent = true;
      for (const link of links) link.held ??= [];
    },
    /** New connections work, and the old ones stay dead, as after a change of network. */
    acceptNew() {
      isSilent = false;
    },
    /** Everything that was held arrives in a heap, as after a tunnel. */
    deliverHeld() {
      isSilent = false;
      for (const link of links) {
        const { held = [] } = link;
        link.held = undefined;
        for (const deliver of held) deliver();
      }
    },
  };
}
