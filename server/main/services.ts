import { replayStore } from '../../db/lights-out/replays.ts';
import { Capacity } from '../arena/capacity.ts';
import { Ticker } from '../arena/ticker.ts';
import { hunt } from '../games/hunt/index.ts';
import { lightsOut } from '../games/lights-out/index.ts';
import { matchResultsWriter } from '../games/lights-out/play/record.ts';
import { Replays } from '../games/lights-out/play/replays.ts';
import type { GameFactory, GameServices } from '../games/module.ts';
import { phackMan } from '../games/phack-man/index.ts';
import { Rooms } from '../party/rooms.ts';
import { GuestSweeper } from '../portal/players/guest-sweeper.ts';
import { createPortal, type PortalOptions } from '../portal/portal.ts';
import { openDataFolder } from './data-folder.ts';

/** The one list of games, in the order in which pages show them. */
export const GAMES: readonly GameFactory[] = [lightsOut, hunt, phackMan];

export interface Services extends GameServices {
  /** Ends every match, and stores every run. Calling it again does no harm. */
  stopPlay(): Promise<void>;
}

export function createServices(options: Omit<PortalOptions, 'storage'>, games = GAMES): Services {
  const portal = createPortal({ ...options, storage: openDataFolder(options.config.dataDir) });
  const { config, clock, log, storage, backlog, metrics, catalogue, players, ratings } = portal;
  const ticker = new Ticker(clock, metrics);
  const capacity = new Capacity(config.maxRooms);
  const replayStorage = { ...storage, replays: storage.open(replayStore) };
  const replays = new Replays(replayStorage, backlog, clock, log, config.replaysKept);
  const matchResults = matchResultsWriter(backlog, ratings);
  const rooms = new Rooms({ clock, ticker, matchResults, replays, log }, players, capacity);
  const sweeper = new GuestSweeper({ storage, clock, log, playersInRooms: () => rooms.playerIds });
  metrics.gauge('curfew_rooms', 'Open Lights Out rooms.', () => rooms.count);
  metrics.gauge('curfew_arenas', 'Matches and runs on the ticker.', () => ticker.size);

  const services = { ...portal, capacity, ticker, rooms, replays };
  for (const game of games) catalogue.add(game(services));
  backlog.open();

  return {
    ...services,
    async stopPlay() {
      rooms.closeAll();
      await Promise.all(catalogue.games.map((game) => game.stop?.()));
    },
    async close() {
      sweeper.stop();
      await replays.settle();
      await portal.close();
    },
  };
}
