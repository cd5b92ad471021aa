import type { Point } from '../../../server/games/kit/geometry.ts';
import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import { Speaker } from '../../portal/sound/speaker.ts';
import { Hearing } from './hearing.ts';

export interface Sounds {
  /** `listener` is where the janitor stands, in tiles. */
  play(event: EventData, listener: Point): void;
}

export function createSounds(): Sounds {
  const speaker = new Speaker();
  const hearing = new Hearing();
  speaker.wake();
  return {
    play(event, listener) {
      const voice = hearing.voiceOf(event, listener, performance.now() / 1000);
      if (voice) speaker.play(voice);
    },
  };
}
