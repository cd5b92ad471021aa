import { placementStore } from '../../db/arena/placements.ts';
import { Arenas, type Placement, type Placements } from '../arena/arenas.ts';
import { Capacity } from '../arena/capacity.ts';
import type { Nodes, OpenLink } from '../arena/link.ts';
import type { GameServices } from '../games/module.ts';
import { Rooms } from '../party/rooms.ts';
import { roomDirectory } from '../party/routes/admin.ts';
import type { StopOptions } from '../portal/catalogue.ts';
import { createPortal, type Portal, type PortalOptions } from '../portal/portal.ts';
import { openDataFolder } from './data-folder.ts';
import { GAMES } from './games.ts';
import { measureNodes, nodesTab } from './nodes-tab.ts';

export interface Services extends GameServices {
  /** Stores every match and run as it stands. Calling it again does no harm. */
  stopPlay(options?: StopOptions): Promise<void>;
}

/** How the portal reaches its arenas. */
export interface ArenaLinks {
  openLink: OpenLink;
  nodes?: Nodes | undefined;
}

export function createServices(
  { openLink, nodes, ...options }: Omit<PortalOptions, 'storage'> & ArenaLinks,
  games = GAMES,
): Services {
  const portal = createPortal({ ...options, storage: openDataFolder(options.config.dataDir) });
  const { config, metrics, catalogue } = portal;
  const placements = storedPlacements(portal);
  const hostCount = config.arenaProcesses;
  const arenas = new Arenas({ ...portal, openLink, hostCount, nodes, placements });
  const capacity = new Capacity(config.maxRooms);
  const rooms = new Rooms(portal, capacity);
  catalogue.rooms = roomDirectory({ ...portal, rooms });
  metrics.gauge('curfew_rooms', 'Open rooms.', () => rooms.count);
  metrics.gauge('curfew_arenas', 'Matches and runs on the ticker.', () => arenas.total('ticking'));
  metrics.gauge(
    'curfew_arena_hosts',
    'Processes and nodes that can take an arena.',
    () => arenas.availableHosts,
  );
  if (nodes) {
    catalogue.addAdminTab(nodesTab(nodes, portal));
    measureNodes(nodes, metrics);
  }

  const services = { ...portal, arenas, capacity, rooms };
  for (const create of games) {
    const game = create(services);
    catalogue.add(game);
    if (game.activity) rooms.offer(game.activity);
  }
  portal.start();
  rooms.reopen();
  arenas.start();

  return {
    ...services,
    checkHealth() {
      portal.checkHealth();
      arenas.checkHealth();
    },
    async stopPlay(options = { withNotice: false }) {
      rooms.closeAll();
      await Promise.all([...catalogue.games.map((game) => game.stop?.(options)), arenas.stop()]);
    },
  };
}

/** They wait out a fault, since a stale one would have the next portal adopt an arena given up. */
function storedPlacements({ storage, backlog }: Portal): Placements {
  const store = storage.open(placementStore);
  const writer = backlog.register('placement', (change: Placement | { arena: string }) =>
    'node' in change ? store.put(change) : store.remove(change.arena),
  );
  const write = (payload: Placement | { arena: string }): void =>
    writer.write({ key: payload.arena, name: 'an arena’s node', payload });
  return { all: store.all, put: write, remove: (arena) => write({ arena }) };
}
