/** The controls of a device that are down: `true` for a button, and the tilt for a stick. */
export type Reading = Map<string, number | true>;

/** The outer rim counts as full tilt, which a worn stick never quite reaches. */
const FULL_TILT = 0.95;

/**
 * A stick as up to two controls, such as `LeftStickUp` and `LeftStickRight`. The dead zone is
 * round and the tilt grows from its edge, so neither the angle nor a slow creep is lost.
 */
export function readStick(name: string, x: number, y: number, deadZone: number): Reading {
  const reading: Reading = new Map();
  const length = Math.hypot(x, y);
  if (length <= deadZone) return reading;
  const scale = Math.min((length - deadZone) / (FULL_TILT - deadZone), 1) / length;
  if (x !== 0) reading.set(name + (x < 0 ? 'Left' : 'Right'), Math.abs(x) * scale);
  if (y !== 0) reading.set(name + (y < 0 ? 'Up' : 'Down'), Math.abs(y) * scale);
  return reading;
}

/** A stick as a D-pad: the one direction that it is nearest to, as a button. */
export function readFourWay(name: string, x: number, y: number, deadZone: number): Reading {
  const [strongest] = [...readStick(name, x, y, deadZone)].sort(([, a], [, b]) => +b - +a);
  return new Map(strongest && [[strongest[0], true]]);
}
