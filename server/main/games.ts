import { hunt } from '../games/hunt/index.ts';
import { lightsOut } from '../games/lights-out/index.ts';
import type { GameFactory } from '../games/module.ts';
import { phackMan } from '../games/phack-man/index.ts';

/**
 * The one list of games, in the order in which pages show them. The build and the arena process
 * find the rest of a game by its id, in server/games, static and views.
 */
export const GAMES: readonly GameFactory[] = [lightsOut, hunt, phackMan];
