import type { ArenaWire } from '../../../arena/protocol/arena-game.ts';
import type { Input } from './input.ts';
import type { View } from './view.ts';
import { INPUT_BYTES, readInput, writeInput } from './wire/input.ts';
import { viewReader, viewWriter } from './wire/view.ts';

export const lightsOutWire: ArenaWire<Input, View> = {
  version: 3,
  inputBytes: INPUT_BYTES,
  writeInput,
  readInput,
  viewWriter,
  viewReader,
};
