/**
 * `defence` is what it lays along the route, `reserve` the industry that it keeps for the carry, and
 * `upgrades` its shopping list, in order.
 */
export const STYLES = {
  builder: {
    defence: ['omniTurret', 'fixedTurret', 'inhibitor', 'electricField'],
    reserve: 25,
    upgrades: [
      'omniTurretAdvance',
      'fixedTurretAdvance',
      'omniTurretPlaced',
      'omniTurretAdvance',
      'spreadMineAdvance',
      'fixedTurretPlaced',
      'barrierDroneCapacity',
      'omniTurretAdvance',
      'omniTurretPlaced',
      'fixedTurretAdvance',
      'rapid',
      'barrierDroneCapacity',
      'barrierDroneRegenTime',
      'fixedTurretAdvance',
      'omniTurretPlaced',
    ],
  },
  /** It places no building, and spends as much on consumables and drones instead. */
  runner: {
    defence: ['electricField'],
    reserve: 160,
    upgrades: [
      'spreadMineAdvance',
      'barrierDroneCapacity',
      'electricFieldPlaced',
      'spreadMineAdvance',
      'barrierDroneCapacity',
      'barrierDroneRegenTime',
      'spreadMineAdvance',
      'barrierDroneCapacity',
      'rapid',
      'electricFieldPlaced',
      'barrierDroneRegenTime',
      'barrierDroneRegenTime',
    ],
  },
};
