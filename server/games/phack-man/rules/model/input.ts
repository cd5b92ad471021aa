import type { Point } from '../../../kit/geometry.ts';
import type { Direction } from '../maze/grid.ts';
import type { GadgetKind } from '../tables/gadgets.ts';

/** What the player asks for in one tick. */
export interface Input {
  /** The newest direction held. */
  steer: Direction | undefined;
  shoot: boolean;
  /** Held, it powers the floor while walking, or lifts the Crucible while standing on it. */
  secure: boolean;
  order: Order | undefined;
}

export const IDLE: Readonly<Input> = {
  steer: undefined,
  shoot: false,
  secure: false,
  order: undefined,
};

/** Looking through the gadgets is not yet playing. */
export function isIdle({ steer, shoot, secure, order }: Input): boolean {
  return !steer && !shoot && !secure && (!order || order.kind === 'select');
}

/** The build cursor lives in the browser, so that it never lags. Only what it confirms is sent. */
export type Order =
  | { kind: 'select'; gadget: GadgetKind }
  /** Begins building, or sets off a Remote Bomb that is waiting. */
  | { kind: 'use' }
  | { kind: 'resume' }
  /** Gives the Crucible to the nearest mate in reach. */
  | { kind: 'handOver' }
  /** Marks a place for the crew. */
  | { kind: 'ping'; at: Point }
  | BuildOrder;

export type BuildOrder =
  ({ kind: 'place' } & Placement) | { kind: 'repair'; at: Point } | { kind: 'sell'; at: Point };

export interface Placement {
  gadget: GadgetKind;
  /** A spot. A wall gadget takes a wall face beside it, and measures from the spot. */
  at: Point;
  /** Ignored unless the gadget is aimed. */
  facing: Direction;
}
