import { type Reading, readFourWay, readStick } from './reading.ts';

/** A stick is centred where the finger lands, and a pad on its own middle. */
export type TouchKind = 'stick' | 'pad' | 'button';

export interface Finger {
  kind: TouchKind;
  /** Begins the name of each control that it works, such as `TouchMove`. */
  name: string;
  /** From the centre, in CSS pixels. */
  dx: number;
  dy: number;
}

export const REACH_PX = 44;
const FAR_PX = 2 * REACH_PX;
const DEAD_ZONE = 0.2;

/** A stick dragged well beyond its rim also holds its `Far` control. */
export function readFinger({ kind, name, dx, dy }: Finger): Reading {
  if (kind === 'button') return new Map([[name, true]]);
  if (kind === 'pad') return readFourWay(name, dx / REACH_PX, dy / REACH_PX, DEAD_ZONE);
  const reading = readStick(name, dx / REACH_PX, dy / REACH_PX, DEAD_ZONE);
  return Math.hypot(dx, dy) > FAR_PX ? reading.set(`${name}Far`, true) : reading;
}
