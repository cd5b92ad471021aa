import type { ArenaWire } from '../../../../arena/protocol/arena-game.ts';
import type { ByteReader, ByteWriter } from '../../../../arena/protocol/bytes.ts';
import { clamp, type Point } from '../../../kit/geometry.ts';
import { DIRECTIONS, type Direction } from '../maze/grid.ts';
import type { Input, Order } from '../model/input.ts';
import type { View } from '../model/view.ts';
import { GADGET_KINDS } from '../tables/gadgets.ts';
import { viewReader, viewWriter } from './view.ts';

/** Steering, buttons and the order's facing; the order's kind and gadget; its x; its y. */
const INPUT_BYTES = 4;

const STEERS = [undefined, ...DIRECTIONS];
const STEER_BITS = 0b111;
const SHOOT = 1 << 3;
const SECURE = 1 << 4;
const ORDERS = [
  undefined,
  'select',
  'use',
  'resume',
  'place',
  'repair',
  'sell',
  'handOver',
  'ping',
] as const;
const FACING_SHIFT = 6;
const ORDER_BITS = 0b1111;
const GADGET_SHIFT = 4;

function writeInput({ steer, shoot, secure, order }: Input, out: ByteWriter): void {
  const buttons = (shoot ? SHOOT : 0) | (secure ? SECURE : 0);
  const gadget = order && 'gadget' in order ? GADGET_KINDS.indexOf(order.gadget) : 0;
  const facing = order && 'facing' in order ? DIRECTIONS.indexOf(order.facing) : 0;
  const { x, y } = order && 'at' in order ? order.at : { x: 0, y: 0 };
  out.u8(STEERS.indexOf(steer) | buttons | (facing << FACING_SHIFT));
  out.u8((gadget << GADGET_SHIFT) | ORDERS.indexOf(order?.kind));
  out.u8(clamp(Math.round(x), 0, 0xff)).u8(clamp(Math.round(y), 0, 0xff));
}

/** A number that stands for nothing is read as no steering, or no order. */
function readInput(bytes: ByteReader): Input {
  const bits = bytes.u8();
  return {
    steer: STEERS[bits & STEER_BITS],
    shoot: (bits & SHOOT) !== 0,
    secure: (bits & SECURE) !== 0,
    order: orderOf(bytes.u8(), DIRECTIONS[bits >> FACING_SHIFT], { x: bytes.u8(), y: bytes.u8() }),
  };
}

function orderOf(choice: number, facing: Direction | undefined, at: Point): Order | undefined {
  const gadget = GADGET_KINDS[choice >> GADGET_SHIFT];
  const kind = ORDERS[choice & ORDER_BITS];
  switch (kind) {
    case 'select':
      return gadget && { kind, gadget };
    case 'place':
      return gadget && facing && { kind, gadget, at, facing };
    case 'repair':
    case 'sell':
    case 'ping':
      return { kind, at };
    default:
      return kind && { kind };
  }
}

export const phackManWire: ArenaWire<Input, View> = {
  version: 4,
  inputBytes: INPUT_BYTES,
  writeInput,
  readInput,
  viewWriter,
  viewReader,
};
