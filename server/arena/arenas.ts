import { randomUUID } from 'node:crypto';
import type { Metrics } from '../platform/metrics.ts';
import { Refusal } from '../platform/refusal.ts';
import type { ArenaHandle, ArenaListener } from './handle.ts';
import type { Link, NodeEvents, Nodes, OpenLink } from './link.ts';
import type { ArenaContract } from './module.ts';
import { type HostServices, RemoteHost } from './remote-host.ts';

/** The wait before each restart in a row. The last repeats. */
export const RESTART_DELAYS_MS = [0, 500, 1000, 2000, 5000, 15_000];
/** A host that lasted this long was healthy, so its restart is the first of a new row. */
export const HEALTHY_MS = 60_000;
/** A child that has been restarted this many times in a row is in a crash loop. */
const CRASH_LOOP_RESTARTS = 3;

/** A match or a run, as its game knows it. The id outlasts the portal and any one arena. */
interface ArenaKey {
  game: string;
  id: string;
}

/** An arena on a node. It is stored, so that the next portal can find it still in play. */
export interface Placement extends ArenaKey {
  arena: string;
  node: string;
}

export interface Placements {
  all(): Placement[];
  /** Replaces any that has the same key. */
  put(placement: Placement): void;
  remove(arena: string): void;
}

interface ArenasOptions extends HostServices {
  openLink: OpenLink;
  hostCount: number;
  nodes?: Nodes | undefined;
  placements: Placements;
  metrics: HostServices['metrics'] & Pick<Metrics, 'countArenaMemory' | 'arenasLost'>;
}

/** The portal's side of the runtime: opens each arena on the least loaded host, and replaces hosts. */
export class Arenas {
  readonly #options: ArenasOptions;
  readonly #hosts = new Set<RemoteHost>();
  readonly #restarts = new Set<() => void>();
  readonly #waiting = new Set<() => void>();
  /** What the last portal left on nodes, by key, until it is adopted. */
  readonly #orphans = new Map<string, Placement>();
  #stopped: Promise<unknown> | undefined;
  /** When the child that last crashed in a loop will have lasted long enough to be trusted. */
  #healthyAtMs = Number.NEGATIVE_INFINITY;

  constructor(options: ArenasOptions) {
    this.#options = options;
    options.metrics.countArenaMemory((figure) => this.total(figure));
    for (const placement of options.placements.all())
      this.#orphans.set(keyOf(placement), placement);
    for (let count = 0; count < options.hostCount; count++) this.#startChild(0);
  }

  get availableHosts(): number {
    return [...this.#hosts].filter(({ isAvailable }) => isAvailable).length;
  }

  /** Throws while a child is in a crash loop, even between its crashes. */
  checkHealth(): void {
    if (this.#options.clock.monotonic() >= this.#healthyAtMs) return;
    throw new Refusal('unavailable', 'An arena process keeps crashing. The log says why.');
  }

  /** The sum over all hosts. */
  total(figure: 'ticking' | 'residentBytes' | 'heapBytes'): number {
    return [...this.#hosts].reduce((sum, host) => sum + host[figure], 0);
  }

  /** The ids of a game's arenas that may still be in play from before the portal started. */
  orphansOf(game: string): string[] {
    return [...this.#orphans.values()].filter((one) => one.game === game).map(({ id }) => id);
  }

  /**
   * Takes charge of an arena that the last portal left on a node, if there is one. Its listener hears
   * a status and a checkpoint afresh, or that it was lost. It works only until `start`.
   */
  adopt<Contract extends ArenaContract>(
    key: ArenaKey,
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> | undefined {
    const { nodes } = this.#options;
    const orphan = this.#orphans.get(keyOf(key));
    if (!orphan || !nodes) return undefined;
    this.#orphans.delete(keyOf(key));
    const known = [...this.#hosts].find(({ node }) => node === orphan.node);
    return (known ?? this.#addNode(nodes, orphan.node)).hold(orphan.arena, key.game, listener);
  }

  /** Begins to listen to nodes, which close whatever has not been adopted. */
  start(): void {
    const { nodes } = this.#options;
    for (const { arena } of this.#orphans.values()) this.#store((all) => all.remove(arena));
    this.#orphans.clear();
    nodes?.watch((node) => this.#addNode(nodes, node));
  }

  /** Opens an arena from `server/games/<game>/arena.ts`. Refuses while no host is available. */
  open<Contract extends ArenaContract>(
    key: ArenaKey,
    setup: Contract['setup'],
    listener: ArenaListener<Contract>,
  ): ArenaHandle<Contract> {
    const host = this.#bestHost();
    if (!host) throw new Refusal('unavailable', 'The games are restarting. Try again in a moment.');
    const { node } = host;
    const arena = randomUUID();
    if (node !== undefined) this.#store((all) => all.put({ ...key, arena, node }));
    return host.open(arena, key.game, setup, listener);
  }

  /** Runs `task` as soon as `open` would work, which may be at once. The result cancels it. */
  whenAvailable(task: () => void): () => void {
    this.#waiting.add(task);
    this.#runWaiting();
    return () => void this.#waiting.delete(task);
  }

  /** Resolves once every arena's listener has heard `closed`. Calling it again does no harm. */
  async stop(): Promise<void> {
    for (const cancel of this.#restarts) cancel();
    this.#stopped ??= Promise.all([...this.#hosts].map((host) => host.stop())).then(() =>
      this.#options.nodes?.stop(),
    );
    await this.#stopped;
  }

  /** Any node comes before a child, since its arenas would play on without the portal. */
  #bestHost(): RemoteHost | undefined {
    if (this.#stopped) return undefined;
    const available = [...this.#hosts].filter(({ isAvailable }) => isAvailable);
    const nodes = available.filter(({ node }) => node !== undefined);
    return (nodes.length > 0 ? nodes : available).sort((a, b) => a.load - b.load)[0];
  }

  #runWaiting(): void {
    for (const task of this.#waiting) {
      if (!this.#bestHost()) return;
      this.#waiting.delete(task);
      try {
        task();
      } catch (error) {
        this.#options.log.error(error, 'An arena could not be opened again');
      }
    }
  }

  #startChild(restartsInARow: number): void {
    const { clock, log, openLink } = this.#options;
    const startedAtMs = clock.monotonic();
    this.#addHost(undefined, openLink, (cause) => {
      log.error(new Error(cause), 'An arena process was lost, and will be started again');
      const restarts = clock.monotonic() - startedAtMs < HEALTHY_MS ? restartsInARow : 0;
      const delayMs = RESTART_DELAYS_MS[Math.min(restarts, RESTART_DELAYS_MS.length - 1)] ?? 0;
      if (restarts + 1 >= CRASH_LOOP_RESTARTS) {
        this.#healthyAtMs = Math.max(this.#healthyAtMs, clock.monotonic() + delayMs + HEALTHY_MS);
      }
      const cancel = clock.after(delayMs, () => {
        this.#restarts.delete(cancel);
        this.#startChild(restarts + 1);
      });
      this.#restarts.add(cancel);
    });
    this.#runWaiting();
  }

  #addNode(nodes: Nodes, node: string): RemoteHost {
    const host = this.#addHost(
      node,
      (events) => nodes.link(node, events),
      (cause) => {
        if (host.load > 0) this.#options.log.error(new Error(cause), 'An arena node was lost');
      },
    );
    return host;
  }

  #addHost(
    node: string | undefined,
    openLink: (events: NodeEvents) => Link,
    lost: (cause: string) => void,
  ): RemoteHost {
    const host = new RemoteHost(
      {
        node,
        openLink,
        lost: (cause) => {
          this.#hosts.delete(host);
          this.#options.metrics.arenasLost(host.load);
          lost(cause);
        },
        becameAvailable: () => this.#runWaiting(),
        released: (arena) => {
          if (node !== undefined) this.#store((all) => all.remove(arena));
        },
      },
      this.#options,
    );
    this.#hosts.add(host);
    return host;
  }

  /** Play does not wait for the database. At worst the next portal goes back to a checkpoint. */
  #store(write: (placements: Placements) => void): void {
    try {
      write(this.#options.placements);
    } catch (error) {
      this.#options.log.error(error, 'An arena’s node could not be stored');
    }
  }
}

function keyOf({ game, id }: ArenaKey): string {
  return `${game}/${id}`;
}
