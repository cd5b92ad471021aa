import type { InputBatch } from '../../../server/games/kit/protocol/inputs.ts';
import type { Input } from '../../../server/games/phack-man/input.ts';
import type { View } from '../../../server/games/phack-man/view.ts';
import { LiveArena } from '../kit/live-arena.ts';
import { blend } from './blend.ts';
import type { Controls } from './devices.ts';
import { Pilot } from './pilot.ts';

export class LiveRun extends LiveArena<View, Pilot> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(blend, (view) => new Pilot(view, controls, send));
  }
}
