import { onTestFinished } from 'vitest';
import { inProcessLink } from '../../server/arena/in-process-link.ts';
import { NODE_STATES } from '../../server/arena/link.ts';
import { createLogger } from '../../server/platform/log.ts';
import { capturedLog } from './log.ts';
import { arenaModules } from './portal.ts';

/**
 * Nodes in the test's own process, for `startPortal({ nodes })`. They outlive a restart of the portal,
 * and whatever is sent while they are cut off from it is lost. Sockets are handed over without tickets.
 */
export function inProcessNodes(clock, modules = arenaModules) {
  const log = createLogger(clock, capturedLog().write);
  const running = new Map();
  const listeners = new Map();
  let found = null;
  let started = 0;

  const listenerOf = (id) =>
    found && running.get(id)?.isCutOff === false ? listeners.get(id) : undefined;

  function introduce(id) {
    if (!found || running.get(id).isCutOff) return;
    if (!listeners.has(id)) found(id);
    listeners.get(id).reached();
    listeners.get(id).available(true);
  }

  function bury(id) {
    const events = listeners.get(id);
    listeners.delete(id);
    events?.lost('It stopped answering');
  }

  return {
    link(id, events) {
      listeners.set(id, events);
      return {
        send(message, tcp) {
          tcp?.once('close', () =>
            events.received({ type: 'disconnected', socket: message.socket }),
          );
          if (listenerOf(id)) running.get(id).link.send(message, tcp);
          else tcp?.destroy();
        },
        stop: async () => void listeners.delete(id),
      };
    },
    watch(onFound) {
      found = onFound;
      for (const id of listeners.keys()) if (!running.has(id)) bury(id);
      for (const id of running.keys()) introduce(id);
    },
    list: () => [],
    async stop() {
      found = null;
    },
    /** Starts a node. */
    add() {
      const id = `node-${++started}`;
      let isMuted = false;
      const received = (message) => isMuted || listenerOf(id)?.received(message);
      const node = { link: inProcessLink({ modules, clock, log })({ received }), isCutOff: false };
      running.set(id, node);
      onTestFinished(() => running.has(id) && node.link.stop());
      introduce(id);
      return {
        cutOff() {
          listenerOf(id)?.available(false);
          node.isCutOff = true;
        },
        /** It still hears the portal, but what it says is lost. */
        mute() {
          isMuted = true;
        },
        /** The portal takes it for dead, though it plays on. */
        giveUp: () => bury(id),
        rejoin() {
          node.isCutOff = false;
          isMuted = false;
          introduce(id);
        },
        async kill() {
          running.delete(id);
          await node.link.stop();
          if (found) bury(id);
        },
      };
    },
  };
}

/** A node in each state, for the admin's pages. None is ever given an arena. */
export function listedNodes() {
  const reports = NODE_STATES.map((state) => ({
    node: state,
    url: `wss://${state}.arenas.arcade.example`,
    state,
    objection: state === 'refused' ? 'It runs another release.' : undefined,
    isUnreached: false,
    arenas: 2,
    cpuSeconds: 1,
    residentBytes: 2 ** 26,
  }));
  return {
    problem: undefined,
    watch() {},
    list: () => [...reports],
    drain(id, isDrained) {
      reports.find(({ node }) => node === id).state = isDrained ? 'drained' : 'serving';
    },
    async stop() {},
  };
}
