import type { ArenaWire } from './arena-game.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';
import { MESSAGE } from './envelope.ts';

/** Inputs in the order they were made, one tick's worth each. Each socket numbers them from 1. */
export interface InputBatch<Input> {
  first: number;
  inputs: readonly Input[];
}

type InputWire<Input> = Pick<ArenaWire<Input, unknown>, 'inputBytes' | 'writeInput' | 'readInput'>;

const MAX_INPUTS_PER_MESSAGE = 60;

export function encodeInputs<Input>(
  batch: InputBatch<Input>,
  wire: InputWire<Input>,
  out: ByteWriter,
): Uint8Array<ArrayBuffer> {
  out.reset().u8(MESSAGE.inputs).u32(batch.first);
  for (const input of batch.inputs) wire.writeInput(input, out);
  return out.bytes;
}

/** Throws a RangeError unless the rest of the message is a whole batch. */
export function decodeInputs<Input>(bytes: ByteReader, wire: InputWire<Input>): InputBatch<Input> {
  const first = bytes.u32();
  const count = bytes.remaining / wire.inputBytes;
  if (!Number.isInteger(count) || count < 1 || count > MAX_INPUTS_PER_MESSAGE) {
    throw new RangeError(`A batch holds 1 to ${MAX_INPUTS_PER_MESSAGE} whole inputs`);
  }
  const inputs: Input[] = [];
  while (inputs.length < count) inputs.push(wire.readInput(bytes));
  return { first, inputs };
}
