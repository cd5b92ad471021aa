import { Arenas } from '../arena/arenas.ts';
import { Capacity } from '../arena/capacity.ts';
import type { OpenLink } from '../arena/link.ts';
import { hunt } from '../games/hunt/index.ts';
import { lightsOut } from '../games/lights-out/index.ts';
import type { GameFactory, GameServices } from '../games/module.ts';
import { phackMan } from '../games/phack-man/index.ts';
import { Rooms } from '../party/rooms.ts';
import { roomDirectory } from '../party/routes/admin.ts';
import { createPortal, type PortalOptions } from '../portal/portal.ts';
import { openDataFolder } from './data-folder.ts';

/** The one list of games, in the order in which pages show them. */
export const GAMES: readonly GameFactory[] = [lightsOut, hunt, phackMan];

export interface Services extends GameServices {
  /** Ends every match, and stores every run. Calling it again does no harm. */
  stopPlay(): Promise<void>;
}

export function createServices(
  { openLink, ...options }: Omit<PortalOptions, 'storage'> & { openLink: OpenLink },
  games = GAMES,
): Services {
  const portal = createPortal({ ...options, storage: openDataFolder(options.config.dataDir) });
  const { config, metrics, catalogue } = portal;
  const arenas = new Arenas({ ...portal, openLink, hostCount: config.arenaProcesses });
  const capacity = new Capacity(config.maxRooms);
  const rooms = new Rooms(portal, capacity);
  catalogue.rooms = roomDirectory({ ...portal, rooms });
  metrics.gauge('curfew_rooms', 'Open rooms.', () => rooms.count);
  metrics.gauge('curfew_arenas', 'Matches and runs on the ticker.', () => arenas.total('ticking'));

  const services = { ...portal, arenas, capacity, rooms };
  for (const create of games) {
    const game = create(services);
    catalogue.add(game);
    if (game.activity) rooms.offer(game.activity);
  }
  portal.start();

  return {
    ...services,
    async stopPlay() {
      rooms.closeAll();
      await Promise.all([...catalogue.games.map((game) => game.stop?.()), arenas.stop()]);
    },
  };
}
