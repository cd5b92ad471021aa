import { expect, test } from 'vitest';
import { ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import { viewFor, viewsOf } from '../../../server/games/lights-out/rules/fog.ts';
import { forfeit } from '../../../server/games/lights-out/rules/match.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { hurriedBrawl } from './brawl.ts';
import { EVERYTHING, Match, P1, P2, playing } from './support.ts';

function sender() {
  const write = lightsOutWire.viewWriter();
  const out = new ByteWriter(2048);
  return (view) => {
    write(view, out.reset());
    return out.bytes.join();
  };
}

test.each([1, 3, 40])('a look every %i ticks sends what whole views would', (apart) => {
  const viewers = [...EVERYTHING.seats, 'onlooker'].map((viewer) => [viewer, sender(), sender()]);
  hurriedBrawl(new Match({ ...EVERYTHING, seed: apart }), 1500, ({ state }, tick) => {
    if (tick % apart !== 0) return;
    const look = viewsOf(state);
    for (const [viewer, sendShared, sendWhole] of viewers) {
      expect(sendShared(look(viewer, apart))).toBe(sendWhole(viewFor(state, viewer)));
    }
  });
});

test('an event between two steps is in the next look', () => {
  const match = playing();
  forfeit(match.state, P2);
  expect(viewsOf(match.state)(P1, 0).events.at(-1).kind).toBe('sting');
});
