import { Refusal } from '../../server/platform/refusal.ts';

/** The smallest arena module. It counts, and uses every part of the contract. */
export function openArena(setup, context) {
  if (setup.isBroken) throw new Error('It cannot start');
  const sockets = [];
  return {
    commands: {
      add(amount) {
        if (amount < 0) throw new Refusal('invalid', 'It only counts up.');
        setup.count += amount;
        context.sendStatus(setup);
        context.sendCheckpoint(setup.count, 'routine');
        return setup.count;
      },
      echo: (value) => value,
      finish: () => context.sendResult(setup.count),
      giveUp: () => context.close('over'),
      fault() {
        throw Object.assign(new Error('A bad\nstep'), { cookie: 'secret' });
      },
      crash() {
        setImmediate(() => {
          throw Object.assign(new Error('A bad timer'), { cookie: 'secret' });
        });
      },
      hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000),
      pid: () => process.pid,
    },
    connect(viewer, socket) {
      sockets.push(socket);
      socket.on('message', (text) => socket.send(`${viewer} said ${text}`));
    },
    report: () => context.sendStatus(setup),
    close(reason) {
      for (const socket of sockets) socket.close(4000, reason);
      return setup.count;
    },
  };
}
