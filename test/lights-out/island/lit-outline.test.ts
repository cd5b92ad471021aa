import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, distance } from '../../../server/games/kit/geometry.ts';
import { conePolygon } from '../../../server/games/lights-out/rules/light.ts';
import { litOutline } from '../../../static/lights-out/scene/flashlights.ts';
import { PINECONE } from '../rules/support.ts';

const farthestX = (outline) => Math.max(...outline.map(({ x }) => x));

test('a beam shows the whole bed that it strikes, and none of the floor behind', () => {
  expect(farthestX(litOutline({ x: 130, y: 120, aim: 0 }, PINECONE))).toBeCloseTo(240);
});

test('a beam shows the wall that it strikes', () => {
  expect(farthestX(litOutline({ x: 1150, y: 400, aim: 0 }, PINECONE))).toBeCloseTo(1216);
});

test('whatever a beam shows beyond the rules is furniture or wall, within range', () => {
  const beams = fc
    .record({
      x: fc.integer({ min: 20, max: 1180 }),
      y: fc.integer({ min: 20, max: 780 }),
      aim: fc.integer({ min: -314, max: 314 }).map((hundredths) => hundredths / 100),
    })
    .filter((beam) => !PINECONE.furniture.some((piece) => contains(piece, beam, 20)));
  const isSolid = (point) =>
    !contains(PINECONE.walls, point, -0.1) ||
    PINECONE.furniture.some((piece) => contains(piece, point, 0.1));

  fc.assert(
    fc.property(beams, (beam) => {
      const ruled = conePolygon(beam, PINECONE);
      litOutline(beam, PINECONE).forEach((corner, index) => {
        expect(distance(beam, corner)).toBeLessThan(200.01);
        expect(distance(corner, ruled[index]) < 0.01 || isSolid(corner)).toBe(true);
      });
    }),
    { seed: 2, numRuns: 500 },
  );
});
