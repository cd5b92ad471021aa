import { expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import { viewFor } from '../../../server/games/lights-out/rules/fog.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { hurriedBrawl } from './brawl.ts';
import { connect, EVERYTHING, Match, P1 } from './support.ts';

const isOwnStep = ({ kind, own }) => own && (kind === 'step' || kind === 'sprint');

function unpredicted({ me, events, ...rest }) {
  const { x, y, aim, vx, vy, slideTicks, ...status } = me;
  const heard = events.filter((event) => !isOwnStep(event)).map(({ id, ...event }) => event);
  return { ...rest, status, heard };
}

test('a frame waits only if the page has predicted all of its news', () => {
  const match = new Match(EVERYTHING);
  const nextFrame = connect(match.state, P1);
  const [write, read] = [lightsOutWire.viewWriter(), lightsOutWire.viewReader()];
  const out = new ByteWriter(2048);
  let known = null;
  let waits = 0;
  hurriedBrawl(match, 1500, ({ state }) => {
    const { view } = nextFrame();
    write(viewFor(state, P1), out.reset(), true);
    if (out.length === 0) {
      if (view.me.x !== known.me.x) waits += 1;
      known = { ...known, events: [] };
    } else {
      known = read(new ByteReader(out.bytes));
      expect(known.me).toEqual(view.me);
    }
    expect(unpredicted(known)).toEqual(unpredicted(view));
  });
  expect(waits).toBeGreaterThan(10);
});
