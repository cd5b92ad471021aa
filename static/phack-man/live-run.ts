import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import type { Input } from '../../server/games/phack-man/rules/model/input.ts';
import type { View } from '../../server/games/phack-man/rules/model/view.ts';
import { LiveArena } from '../arena/live-arena.ts';
import { blend } from './blend.ts';
import type { Controls } from './devices.ts';
import { Pilot } from './pilot.ts';

export class LiveRun extends LiveArena<View, Pilot> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(blend, (view) => new Pilot(view, controls, send));
  }
}
