/**
 * Three builds, and a player who has none.
 *
 * `defence` is what it lays along the route, `drones` what it keeps behind it, and `reserve` the
 * industry that it saves for the carry, where it lays mines and, if it `throwsBombs`, Spread Bombs.
 * `upgrades` is its shopping list, in order.
 */
export const STYLES = {
  /** Turrets that cover the whole route. */
  builder: {
    defence: ['omniTurret', 'fixedTurret', 'inhibitor'],
    drones: ['barrierDrone', 'barrierDrone'],
    reserve: 25,
    upgrades: [
      'omniTurretAdvance',
      'fixedTurretAdvance',
      'omniTurretPlaced',
      'omniTurretAdvance',
      'spreadMineAdvance',
      'fixedTurretPlaced',
      'barrierDroneCapacity',
      'rapid',
      'omniTurretAdvance',
      'omniTurretPlaced',
      'fixedTurretAdvance',
      'barrierDroneCapacity',
      'barrierDroneRegenTime',
      'fixedTurretAdvance',
      'omniTurretPlaced',
    ],
  },
  /** It slows the horde into a queue, and burns the queue from end to end. */
  electrician: {
    defence: ['laser', 'snailDevice', 'electricField', 'inhibitor'],
    drones: ['barrierDrone', 'pulseDrone'],
    reserve: 40,
    upgrades: [
      'snailDeviceSlowPower',
      'laserPower',
      'electricFieldPlaced',
      'snailDeviceSlowPower',
      'spreadMineAdvance',
      'barrierDroneCapacity',
      'arc',
      'electricFieldPlaced',
      'laserPower',
      'snailDeviceSlowPower',
      'pulseDroneShootBack',
      'inhibitorPlaced',
      'barrierDroneCapacity',
      'pulseDroneDualShoot',
      'laserPower',
      'electricFieldPlaced',
    ],
  },
  /** It takes its turrets with it, and mines the ground behind them. */
  sapper: {
    defence: ['movableTurret', 'spreadMine', 'inhibitor', 'remoteBomb'],
    drones: ['barrierDrone', 'barrierDrone'],
    throwsBombs: true,
    reserve: 80,
    upgrades: [
      'movableTurretPlaced',
      'spreadMineAdvance',
      'spreadMinePlaced',
      'movableTurretPlaced',
      'spreadMineAdvance',
      'barrierDroneCapacity',
      'movableTurretPlaced',
      'spreadBombAdvance',
      'spreadMinePlaced',
      'flak',
      'spreadMineAdvance',
      'inhibitorPlaced',
      'barrierDroneCapacity',
      'spreadBombAdvance',
      'spreadMinePlaced',
      'spreadBombAdvance',
    ],
  },
  /** It places no building, and spends as much on consumables and drones instead. */
  runner: {
    defence: ['electricField'],
    drones: ['barrierDrone', 'barrierDrone'],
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

export const BUILDS = ['builder', 'electrician', 'sapper'];
