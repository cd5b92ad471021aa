import type { InputBatch } from '../../server/arena/protocol/messages.ts';
import type { Input } from '../../server/games/lights-out/rules/movement.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
import { LiveArena } from '../arena/live-arena.ts';
import { blend } from './blend.ts';
import type { Controls } from './controls.ts';
import { Pilot } from './pilot.ts';

export class LiveMatch extends LiveArena<View, Pilot> {
  constructor(controls: Controls, send: (batch: InputBatch<Input>) => void) {
    super(blend, (view) => view.me && new Pilot(view.me, view, controls, send));
  }
}
