import { type ChildProcess, fork } from 'node:child_process';
import type { Socket as Tcp } from 'node:net';
import { Worker } from 'node:worker_threads';
import type { DestinationStream } from 'pino';
import { type Clock, systemClock } from '../platform/clock.ts';
import { jsonLogger } from '../platform/log.ts';
import { ArenaHost } from './host.ts';
import type { FromHost, OpenLink, ToHost } from './link.ts';
import type { ArenaModule } from './module.ts';
import { napThread } from './ticker.ts';

/* Both ends of the link to a child process, over Node's IPC channel. */

/**
 * Arenas make short-lived garbage fast. Left alone, V8 answers with a far larger heap, and spreads
 * each collection over threads that cost more than they save, and that a tick must wait for.
 */
const NODE_FLAGS = [
  '--max-semi-space-size=8',
  '--heap-growing-percent=25',
  '--v8-pool-size=1',
  '--no-parallel-scavenge',
];

/** The portal stops on these. Ctrl-C or systemd sends them to its children too. */
export const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR2'] as const;

/** It is also the longest that a routine checkpoint waits to be sent. */
const REPORT_USAGE_MS = 250;
/** A child that sends nothing for this many beats, not even its usage, is stuck. */
export const BEAT_MS = 1000;
export const MAX_SILENT_BEATS = 30;

/** A child that has not gone by then is killed, which leaves the portal time to finish its stop. */
const STOP_LIMIT_MS = 3000;

/** `tcp` carries the connection for the message that follows it. */
type ToChild = ToHost | { type: 'tcp' } | { type: 'stop' };

type FromChild = FromHost | { type: 'log'; json: string };

/**
 * `entry` is a script that calls `serveParent`. Every child's entries go to the one `log`, so that
 * a fault that kills child after child is held back like any other that repeats.
 */
export function processLink(entry: string, clock: Clock, log: DestinationStream): OpenLink {
  return (events) => {
    let child: ChildProcess | undefined;
    let cause: string | undefined;
    let isStopping = false;
    let silentBeats = 0;
    let cancelTimer = clock.after(BEAT_MS, beat);

    // Counted in beats, so that a stall of the portal's own is never taken for the child's.
    function beat(): void {
      silentBeats += 1;
      if (silentBeats <= MAX_SILENT_BEATS) {
        cancelTimer = clock.after(BEAT_MS, beat);
        return;
      }
      cause = 'It stopped answering, and was killed';
      child?.kill('SIGKILL');
    }

    /** A write fails only if the child has gone, which `close` reports. */
    function send(message: ToChild, written = (): void => {}): void {
      if (child?.connected) child.send(message, written);
    }

    /** Without `keepOpen`, Node never closes a connection that the child dies without confirming. */
    function sendConnection(tcp: Tcp): void {
      if (!child?.connected) return;
      child.send({ type: 'tcp' }, withoutServer(tcp), { keepOpen: true }, () => {});
    }

    const ended = new Promise<string>((resolve) => {
      child = fork(entry, {
        execArgv: [...process.execArgv, ...NODE_FLAGS],
        serialization: 'advanced',
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      child.on('message', (messages: FromChild[]) => {
        silentBeats = 0;
        for (const message of messages) {
          if (message.type === 'log') log.write(message.json);
          else events.received(message);
        }
      });
      child.on('error', (error) => resolve(`It could not be started: ${error.message}`));
      // Unlike `exit`, this comes after the last of its messages.
      child.on('close', (code, signal) => resolve(`It ended with ${signal ?? `code ${code}`}`));
    })
      .catch((error: Error) => `It could not be started: ${error.message}`)
      .then((ending) => {
        cancelTimer();
        if (!isStopping) events.lost(cause ?? ending);
      });

    return {
      send(message, tcp) {
        // This process reads a connection too, until it lets go. Node holds later messages back
        // until the child has confirmed the connection, so the child does not answer before then.
        if (tcp) sendConnection(tcp);
        send(message, () => tcp?.destroy());
      },
      stop() {
        isStopping = true;
        send({ type: 'stop' });
        cancelTimer();
        cancelTimer = clock.after(STOP_LIMIT_MS, () => child?.kill('SIGKILL'));
        return ended;
      },
    };
  };
}

/**
 * Once a server's socket has gone to a child, Node has the server wait for its children to confirm
 * that it may close. If they have all exited by then, `server.close` never finishes.
 */
function withoutServer(tcp: Tcp): Tcp {
  return Object.assign(tcp, { server: undefined });
}

/** A thread of its own, so that it acts even if an arena is stuck in an endless loop. */
export function dieWithParent(): void {
  const watch = `setInterval(() => {
    if (process.ppid !== ${process.ppid}) setTimeout(() => process.kill(process.pid, 'SIGKILL'), 2000);
  }, 1000)`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}

/** Hosts arenas for the process that forked this one, and exits when that one says so or has gone. */
export function serveParent(loadModule: (game: string) => Promise<ArenaModule>): void {
  const log = jsonLogger({ write: (json) => send({ type: 'log', json }) });
  const modules = new Map<string, ArenaModule>();
  const host = new ArenaHost({ modules, clock: systemClock, log, send, nap: napThread });
  const unsent: FromChild[] = [];
  let lastMessage = Promise.resolve();
  let nextTcp: Tcp | undefined;
  let reportedMicros = 0;

  /** Waking the portal costs more than storing a checkpoint, so routine ones go with the next news. */
  function send(message: FromChild, written = (): void => {}): void {
    unsent.push(message);
    if (message.type === 'checkpoint' && message.durability === 'routine') return;
    const messages = unsent.splice(0);
    if (process.connected) process.send?.(messages, written);
    else written();
  }

  async function receive(message: ToChild, tcp?: Tcp): Promise<void> {
    if (message.type === 'stop') return stop();
    if (message.type === 'tcp') {
      nextTcp = tcp;
      return;
    }
    if (message.type === 'open' && !modules.has(message.game)) await load(message.game);
    host.receive(message, nextTcp);
    nextTcp = undefined;
  }

  async function load(game: string): Promise<void> {
    try {
      modules.set(game, await loadModule(game));
    } catch (error) {
      log.error(error, `The arena module of ${game} could not be loaded`);
    }
  }

  async function stop(): Promise<void> {
    await host.stop();
    exit(0);
  }

  function exit(code: number): void {
    // Writes finish in order, so the last checkpoints and log entries have left once this has.
    reportUsage(() => process.exit(code));
  }

  function reportUsage(written?: () => void): void {
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    const cpuSeconds = (user + system - reportedMicros) / 1e6;
    reportedMicros = user + system;
    send({ type: 'usage', cpuSeconds, residentBytes: rss, heapBytes: heapUsed }, written);
  }

  // Node's own report would print the error's fields, which the log promises to leave out.
  process.on('uncaughtException', (error) => {
    log.fatal(error, 'An arena process failed');
    exit(1);
  });

  // One at a time, so that nothing overtakes an arena whose module is still loading.
  process.on('message', (message: ToChild, handle) => {
    const tcp = handle as Tcp | undefined;
    tcp?.on('error', () => tcp.destroy());
    lastMessage = lastMessage.then(() => receive(message, tcp));
  });
  // The system closes the channel however the portal ends, even by SIGKILL.
  process.once('disconnect', stop);
  // It may have closed while this script was loading, with messages still to be delivered.
  if (!process.connected) process.exit();

  reportUsage();
  setInterval(reportUsage, REPORT_USAGE_MS).unref();
}
