import { faultOf } from '../../../db/faults.ts';
import type { EarnedAchievement } from '../../../db/portal/achievements.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Achievement, GameId, GameListing } from '../listing.ts';

interface Unlocked extends Achievement {
  game: GameId;
}

export interface AchievementProgress extends Achievement {
  /** Undefined while it is locked. */
  earnedAt: number | undefined;
}

interface Services {
  storage: Storage;
  clock: Clock;
  catalogue: Catalogue;
}

export class Achievements {
  readonly #storage: Storage;
  readonly #clock: Clock;
  readonly #catalogue: Catalogue;

  constructor({ storage, clock, catalogue }: Services) {
    this.#storage = storage;
    this.#clock = clock;
    this.#catalogue = catalogue;
  }

  award(playerId: number, game: GameId, ids: readonly string[]): void {
    const earnedAt = this.#clock.now();
    for (const id of ids) this.#storage.achievements.add(playerId, { game, id, earnedAt });
  }

  /** Those that still need their toast. Each is returned once. */
  takeNews(playerId: number): Unlocked[] {
    return this.#takeUnannounced(playerId).flatMap((earned) => {
      const game = this.#catalogue.find(earned.game)?.listing;
      const achievement = game?.achievements.find(({ id }) => id === earned.id);
      return game && achievement ? [{ ...achievement, game: game.id }] : [];
    });
  }

  /** All of a game's achievements, locked and earned. */
  progressIn(game: GameListing, playerId: number | undefined): AchievementProgress[] {
    const earned = playerId === undefined ? [] : this.#storage.achievements.earnedBy(playerId);
    return game.achievements.map((achievement) => ({
      ...achievement,
      earnedAt: earned.find((row) => row.game === game.id && row.id === achievement.id)?.earnedAt,
    }));
  }

  /** A toast that cannot be marked as shown waits, and does not cost the player their page. */
  #takeUnannounced(playerId: number): EarnedAchievement[] {
    try {
      return this.#storage.achievements.takeUnannounced(playerId);
    } catch (error) {
      if (faultOf(error)) return [];
      throw error;
    }
  }
}
