import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { NODE_STATES, type NodeReport, type Nodes } from '../arena/link.ts';
import { optional, readFields } from '../http/fields.ts';
import { isHtmx } from '../http/rendering.ts';
import { template } from '../http/templates.ts';
import type { Metrics } from '../platform/metrics.ts';
import { Refusal } from '../platform/refusal.ts';
import type { AdminFigure, AdminTab } from '../portal/catalogue.ts';
import type { Portal } from '../portal/portal.ts';

/* What the admin sees of the arena nodes. It joins `arena` to `portal`, and neither imports the other. */

const listQuery = z.object({ done: optional(z.string()), still: optional(z.string()) });

interface ListModel {
  nodes: NodeReport[];
  problem: string | undefined;
  hasProcesses: boolean;
}

const listFragment = template<ListModel>('arena/admin/list');
const listPage = template<ListModel & { done: string | undefined; isStill: boolean }>(
  'arena/admin/page',
);

export function nodesTab(nodes: Nodes, { audit, config }: Portal): AdminTab {
  async function routes(app: FastifyInstance): Promise<void> {
    app.get('/nodes', (request, reply) => {
      const { done, still } = readFields(listQuery, request.query);
      const list = {
        nodes: nodes.list().sort((a, b) => a.url.localeCompare(b.url)),
        problem: nodes.problem,
        hasProcesses: config.arenaProcesses > 0,
      };
      if (isHtmx(request)) return reply.fragment(listFragment, list);
      return reply.page(listPage, { ...list, done, isStill: !!still });
    });

    for (const [verb, from, to] of [
      ['drain', 'serving', 'drained'],
      ['undrain', 'drained', 'serving'],
    ] as const) {
      app.post<{ Params: { id: string } }>(`/nodes/:id/${verb}`, (request, reply) => {
        const found = nodes.list().find(({ node }) => node === request.params.id);
        if (!found) throw new Refusal('missing', 'That node has gone.');
        if (found.state === from) {
          audit.record({ action: `${verb}-node`, subject: { nodeUrl: found.url } });
          nodes.drain(found.node, to === 'drained');
        } else if (found.state !== to) {
          throw new Refusal('conflict', 'That node cannot be told anything just now.');
        }
        return reply.goTo(`/admin/nodes?done=${verb}`);
      });
    }
  }
  return { id: 'nodes', label: 'Nodes', routes, figures: () => figuresOf(nodes) };
}

function figuresOf(nodes: Nodes): AdminFigure[] {
  const path = '/admin/nodes';
  const all = nodes.list();
  const serving = all.filter(({ state }) => state === 'serving').length;
  const failing = all.filter(
    ({ state, isUnreached }) => state === 'silent' || state === 'refused' || isUnreached,
  ).length;
  const label = nodes.problem ? 'Nodes serving, and Redis is down' : 'Nodes serving';
  return [
    { label, count: serving, path, isUrgent: serving === 0 || nodes.problem !== undefined },
    { label: 'Nodes in trouble', count: failing, path, isUrgent: failing > 0 },
  ];
}

export function measureNodes(nodes: Nodes, metrics: Metrics): void {
  metrics.gauge('curfew_redis_up', 'Whether the portal can use Redis.', () =>
    nodes.problem ? 0 : 1,
  );
  metrics.gauges('curfew_nodes', 'Arena nodes, by their state.', 'state', () =>
    NODE_STATES.map((state) => [state, nodes.list().filter((one) => one.state === state).length]),
  );
  for (const [name, help, figure] of [
    ['curfew_node_arenas', 'Arenas that are open on each node.', 'arenas'],
    ['curfew_node_cpu_seconds', 'CPU time of each node since it started.', 'cpuSeconds'],
    ['curfew_node_resident_memory_bytes', 'Memory of each node.', 'residentBytes'],
  ] as const) {
    metrics.gauges(name, help, 'url', () => nodes.list().map((one) => [one.url, one[figure]]));
  }
}
