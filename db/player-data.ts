/** A store of things that players own. Deleting a player reaches them by ON DELETE CASCADE. */
export interface PlayerData {
  /** What the player may download. It must give away nothing that a game still hides from them. */
  exportFor(playerId: number): unknown[];
  /** Hands a guest's things to the account that they signed in to, losing none of either's. */
  reassign(fromPlayerId: number, toPlayerId: number): void;
}
