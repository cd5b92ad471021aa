import { WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../platform/sockets.ts';
import type { Link, NodeEvents, NodeReport, Nodes } from '../link.ts';
import { HEARTBEAT_LIFE_BEATS, type Heartbeat, readHeartbeat } from './heartbeat.ts';
import { Inbox } from './inbox.ts';
import { LINK_FORMAT } from './messages.ts';
import { type LinkServices, NodeLink } from './node-link.ts';
import { type ClusterOptions, connect, KEYS, Outages } from './redis.ts';
import { Signer } from './signer.ts';

/** A node is dead once its heartbeat has been gone for this many beats in a row. */
export const DEAD_AFTER_BEATS = 3;
/** After any trouble with Redis, or a stall of the portal's, nodes have this long to come back. */
export const SETTLING_BEATS = 6;

const OBJECTIONS = {
  secret: 'Its ARENA_SECRET is not the portal’s.',
  link: 'Its release, or its version of Node.js, is too far from the portal’s. Install the same on both.',
  release: 'It runs another release than the portal. Install the same on both.',
  insecure: 'Its ARENA_URL does not begin with https, so pages from PUBLIC_URL may not open it.',
};

interface RedisNodesOptions extends ClusterOptions {
  /** Whether pages are served over HTTPS. */
  isSecure: boolean;
  /** The same after a restart, so that a portal need not wait for its own lease to run out. */
  portal: string;
}

/** The portal's end of Redis: finds nodes by their heartbeats, and notices when one has died. */
export class RedisNodes implements Nodes {
  readonly #options: RedisNodesOptions;
  readonly #services: LinkServices;
  readonly #outages: Outages;
  readonly #links = new Map<string, NodeLink>();
  /** Nodes that can have no link: their secret or their message format is not ours. */
  #incompatible = new Map<string, NodeReport>();
  #found: ((node: string) => void) | undefined;
  #cancelBeat: (() => void) | undefined;
  #isSurveying = false;
  #hasLease = false;
  #surveyedAtMs = Number.NEGATIVE_INFINITY;
  #steadyBeats = 0;

  constructor(options: RedisNodesOptions) {
    const redis = connect(options);
    const signer = new Signer(options.cluster.secret);
    const redirects = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
    this.#options = options;
    this.#services = { options, redis, signer, redirects, inbox: new Inbox(signer, options) };
    this.#outages = new Outages(redis, options.log);
    redis.on('ready', () => void this.#survey()).on('close', () => this.#interrupt());
  }

  get problem(): string | undefined {
    return this.#outages.problem;
  }

  link(node: string, events: NodeEvents): Link {
    const link = new NodeLink(node, events, this.#services, () => this.#links.delete(node));
    this.#links.set(node, link);
    return link;
  }

  watch(found: (node: string) => void): void {
    this.#found = found;
    this.#beat();
  }

  list(): NodeReport[] {
    const linked = [...this.#links].flatMap(([node, { contact, state, isSynced, isUnreached }]) => {
      if (!contact) return [];
      const { heartbeat, objection } = contact;
      const shown = objection ? 'refused' : isSynced ? state : 'silent';
      return { ...reportOf(node, heartbeat, shown, objection), isUnreached };
    });
    return [...linked, ...this.#incompatible.values()];
  }

  drain(node: string, isDrained: boolean): void {
    this.#links.get(node)?.drain(isDrained);
  }

  async stop(): Promise<void> {
    this.#found = undefined;
    this.#cancelBeat?.();
    const { redis, signer, inbox } = this.#services;
    inbox.close();
    // Not waited for, since Redis may be frozen. The lease expires anyway.
    if (this.#hasLease) redis.del(KEYS.lease(signer.fingerprint)).catch(() => {});
    redis.disconnect();
  }

  #beat(): void {
    this.#cancelBeat = this.#options.clock.after(this.#options.beatMs, () => this.#beat());
    void this.#survey();
  }

  async #survey(): Promise<void> {
    if (!this.#found || this.#isSurveying || this.#services.redis.status !== 'ready') return;
    this.#isSurveying = true;
    const heartbeats = await this.#readHeartbeats().catch((error: Error) => {
      if (this.#found) this.#outages.commandFailed(error);
      this.#interrupt();
    });
    this.#isSurveying = false;
    if (!heartbeats || !this.#found) return;

    const { clock, beatMs } = this.#options;
    const isOnTime = clock.monotonic() - this.#surveyedAtMs < 2 * beatMs;
    this.#surveyedAtMs = clock.monotonic();
    this.#steadyBeats = isOnTime ? this.#steadyBeats + 1 : 0;
    this.#outages.worked();
    const incompatible = new Map<string, NodeReport>();
    for (const [node, signed] of heartbeats) {
      const report = this.#consider(node, signed);
      if (report) incompatible.set(node, report);
    }
    this.#incompatible = incompatible;
    for (const link of this.#links.values()) link.listen();
  }

  /**
   * Two portals with one secret would close each other's arenas, and take each other's results. This
   * is also a write: a Redis that is full or read-only loses every heartbeat, though no node has died.
   */
  async #holdLease(): Promise<void> {
    const { portal, beatMs } = this.#options;
    const { redis, signer, inbox } = this.#services;
    const [key, lifeMs] = [KEYS.lease(signer.fingerprint), HEARTBEAT_LIFE_BEATS * beatMs];
    const holder = await redis.set(key, portal, 'PX', lifeMs, 'NX', 'GET');
    this.#hasLease = holder === null || holder === portal;
    if (this.#hasLease) return void (await redis.pexpire(key, lifeMs));
    for (const node of this.#links.keys()) inbox.unsubscribe(KEYS.fromNode(node));
    throw new Error('Another portal is using it with the same ARENA_SECRET.');
  }

  async #readHeartbeats(): Promise<[node: string, signed: Buffer | undefined][]> {
    const { redis } = this.#services;
    await this.#holdLease();
    const listed = await redis.smembers(KEYS.nodes);
    const nodes = [...new Set([...listed, ...this.#links.keys()])];
    const heartbeats = nodes.length > 0 ? await redis.mgetBuffer(nodes.map(KEYS.heartbeat)) : [];
    const gone = listed.filter((_, index) => !heartbeats[index]);
    if (gone.length > 0) await redis.srem(KEYS.nodes, gone);
    return nodes.map((node, index) => [node, heartbeats[index] ?? undefined]);
  }

  /** Gives a report for a node that is alive, but can have no link. */
  #consider(node: string, signed: Buffer | undefined): NodeReport | undefined {
    const read = signed && readHeartbeat(this.#services.signer, node, signed);
    if (!read?.isSigned) this.#miss(node);
    if (!read) return undefined;
    const { heartbeat, isSigned } = read;
    // One that has a portal of its own belongs to another arcade.
    if (!isSigned && !heartbeat.isAlone) return undefined;

    const objection = isSigned ? this.#objectionTo(heartbeat) : OBJECTIONS.secret;
    const isNew = !this.#incompatible.has(node) && !this.#links.get(node)?.contact;
    if (objection && isNew)
      this.#options.log.warn(`The node at ${heartbeat.url} gets no arenas. ${objection}`);
    if (!isSigned || heartbeat.linkFormat !== LINK_FORMAT) {
      this.#links.get(node)?.lose(OBJECTIONS.link);
      return reportOf(node, heartbeat, 'refused', objection);
    }
    if (!this.#links.has(node)) this.#found?.(node);
    this.#links.get(node)?.seen(heartbeat, objection);
    return undefined;
  }

  #objectionTo({ linkFormat, release, url }: Heartbeat): string | undefined {
    if (linkFormat !== LINK_FORMAT) return OBJECTIONS.link;
    if (release !== this.#options.release) return OBJECTIONS.release;
    return this.#options.isSecure && !url.startsWith('https:') ? OBJECTIONS.insecure : undefined;
  }

  #miss(node: string): void {
    const link = this.#links.get(node);
    if (!link) return;
    link.unseen();
    link.missedBeats += 1;
    if (link.missedBeats >= DEAD_AFTER_BEATS && this.#steadyBeats >= SETTLING_BEATS)
      link.presumeDead();
  }

  #interrupt(): void {
    this.#surveyedAtMs = Number.NEGATIVE_INFINITY;
    for (const link of this.#links.values()) link.unseen();
  }
}

function reportOf(
  node: string,
  { url, arenas, cpuSeconds, residentBytes }: Heartbeat,
  state: NodeReport['state'],
  objection: string | undefined,
): NodeReport {
  return { node, url, arenas, cpuSeconds, residentBytes, state, objection, isUnreached: false };
}
