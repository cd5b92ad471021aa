import { deserialize, serialize } from 'node:v8';
import type { Clock } from '../platform/clock.ts';
import { ArenaHost, type HostOptions } from './host.ts';
import type { OpenLink } from './link.ts';

/**
 * A host in the portal's own process, for tests that move the clock by hand. Every message is copied
 * as it would be between processes, and none is delivered while its sender is still running.
 * All are delivered before and after each of the host's timers, so none takes any of the clock's time.
 */
export function inProcessLink({ modules, clock, log }: Omit<HostOptions, 'send'>): OpenLink {
  return (events) => {
    const deliveries: (() => void)[] = [];

    function post<Message>(message: Message, deliver: (copy: Message) => void): void {
      const copy: Message = deserialize(serialize(message));
      if (deliveries.push(() => deliver(copy)) === 1) queueMicrotask(deliverAll);
    }

    function deliverAll(): void {
      for (let next = deliveries.shift(); next; next = deliveries.shift()) next();
    }

    const after: Clock['after'] = (delayMs, task) => {
      let isCancelled = false;
      const cancel = clock.after(delayMs, () => {
        deliverAll();
        if (!isCancelled) task();
        deliverAll();
      });
      return () => {
        isCancelled = true;
        cancel();
      };
    };

    const host = new ArenaHost({
      modules,
      clock: { now: () => clock.now(), monotonic: () => clock.monotonic(), after },
      log,
      send: (message) => post(message, events.received),
    });

    return {
      send: (message, tcp) => post(message, (copy) => host.receive(copy, tcp)),
      stop: () => new Promise((resolve) => post(null, () => resolve(host.stop()))),
    };
  };
}
