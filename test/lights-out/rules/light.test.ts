import { describe, expect, test } from 'vitest';
import { between, seedRandom } from '../../../server/games/kit/random.ts';
import { conePolygon, isLit } from '../../../server/games/lights-out/rules/light.ts';
import { obstructed } from './oracle.ts';
import { EAST, P1, PINECONE, playing, WEST } from './support.ts';

function encloses(polygon, { x, y }) {
  const crossings = polygon.filter((a, index) => {
    const b = polygon.at(index - 1);
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}

describe('the beam', () => {
  const beam = { x: 300, y: 280, aim: EAST };
  const at = (degrees, px) => ({
    x: beam.x + Math.cos((degrees * Math.PI) / 180) * px,
    y: beam.y + Math.sin((degrees * Math.PI) / 180) * px,
  });

  test.each([
    ['reaches 200 px', at(0, 199), at(0, 201)],
    ['spreads 30° to the left', at(-29.5, 150), at(-30.5, 150)],
    ['spreads 30° to the right', at(29.5, 150), at(30.5, 150)],
  ])('%s', (_, inside, outside) => {
    expect(isLit(beam, inside, 0, PINECONE)).toBe(true);
    expect(isLit(beam, outside, 0, PINECONE)).toBe(false);
  });

  test('lights a disc by its edge', () => {
    expect(isLit(beam, at(0, 219), 20, PINECONE)).toBe(true);
    expect(isLit(beam, at(0, 221), 20, PINECONE)).toBe(false);
  });

  test('is stopped by a bed, unless a shoulder sticks out', () => {
    const atBed = { x: 280, y: 170, aim: WEST };
    expect(isLit(atBed, { x: 130, y: 150 }, 20, PINECONE)).toBe(false);
    expect(isLit(atBed, { x: 130, y: 195 }, 0, PINECONE)).toBe(false);
    expect(isLit(atBed, { x: 130, y: 195 }, 20, PINECONE)).toBe(true);
  });

  test('is drawn over exactly the floor that it lights', () => {
    const random = seedRandom(1);
    const disagreements = [];
    let litSpots = 0;
    for (let trial = 0; trial < 1500; trial++) {
      const from = {
        x: between(random, 0, 1200),
        y: between(random, 0, 800),
        aim: between(random, 0, 7),
      };
      if (obstructed(from.x, from.y, 20)) continue;
      const polygon = conePolygon(from, PINECONE);
      for (let sample = 0; sample < 20; sample++) {
        const [angle, px] = [from.aim + between(random, -0.6, 0.6), between(random, 1, 215)];
        const spot = { x: from.x + Math.cos(angle) * px, y: from.y + Math.sin(angle) * px };
        const lit = isLit(from, spot, 0, PINECONE);
        // The drawn arc is made of chords, which fall a fifth of a pixel short.
        if (Math.abs(px - 200) > 0.2 && lit !== encloses(polygon, spot))
          disagreements.push({ from, spot });
        if (lit) litSpots++;
      }
    }
    expect(disagreements).toEqual([]);
    expect(litSpots).toBeGreaterThan(5000);
  });
});

describe('the flashlight', () => {
  const lightOf = (match) => match.player(P1).light;

  test('starts off, and each press switches it', () => {
    const match = playing();
    expect(lightOf(match)).toBe('off');
    expect(lightOf(match.toggleLight(P1))).toBe('on');
    expect(lightOf(match.toggleLight(P1))).toBe('off');
  });

  test('sputters after 10 s, goes out 1 s later, and comes back with one press', () => {
    const match = playing().toggleLight(P1);
    expect(match.ticksUntil(() => lightOf(match) === 'sputtering')).toBe(600);
    expect(match.ticksUntil(() => lightOf(match) === 'off')).toBe(60);
    expect(lightOf(match.wait(5))).toBe('off');
    expect(lightOf(match.toggleLight(P1).wait(9))).toBe('on');
  });

  test('stays on for 0.6 s after a lit throw, then obeys a press made meanwhile', () => {
    const match = playing().toggleLight(P1).throw(P1).toggleLight(P1);
    expect(1 + match.ticksUntil(() => lightOf(match) === 'off')).toBe(36);
  });

  test('is free after a throw in the dark', () => {
    expect(lightOf(playing().throw(P1).toggleLight(P1).toggleLight(P1))).toBe('off');
  });
});
