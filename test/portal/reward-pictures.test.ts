import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { huntListing } from '../../server/games/hunt/listing.ts';
import { lightsOutListing } from '../../server/games/lights-out/listing.ts';
import { phackManListing } from '../../server/games/phack-man/listing.ts';
import { outlinesOf } from '../support/drawings.ts';

const CARDS = JSON.parse(readFileSync('server/games/hunt/cards/cards.json', 'utf8'));

const SETS = [
  ...[huntListing, lightsOutListing, phackManListing].map(({ id, achievements }) => ({
    folder: `${id}/art/achievements`,
    ids: achievements.map((achievement) => achievement.id),
    size: 64,
    // They are inlined, many to a page, under a policy that allows no inline style.
    forbidden: /<text|<style|\s(style|id)=/,
  })),
  {
    folder: 'hunt/art/cards',
    ids: [...CARDS.map((card) => card.id), 'back'],
    size: 120,
    // An <img> has none of the page's fonts.
    forbidden: /<text/,
  },
];

const filesOf = ({ folder, ids }) => ids.map((id) => `${folder}/${id}.svg`);

describe.each(SETS)('$folder', (set) => {
  test('has a picture for everything listed, and no others', () => {
    expect(readdirSync(`static/${set.folder}`).sort()).toEqual(
      set.ids.map((id) => `${id}.svg`).sort(),
    );
  });

  test('holds plain drawings of one size', () => {
    for (const file of filesOf(set)) {
      const svg = readFileSync(`static/${file}`, 'utf8');
      expect(svg, file).toContain(`viewBox="0 0 ${set.size} ${set.size}"`);
      expect(svg, file).not.toMatch(set.forbidden);
    }
  });
});

test('no picture is a copy or a recolouring of another', () => {
  const pictures = SETS.flatMap(filesOf).map((file) => ({
    file,
    outlines: new Set(outlinesOf(file)),
  }));
  const lookalikes = pictures.flatMap((one) =>
    pictures
      .filter((other) => other !== one)
      .filter((other) => {
        const shared = [...one.outlines].filter((outline) => other.outlines.has(outline));
        return shared.length > one.outlines.size / 2;
      })
      .map((other) => `${one.file} is like ${other.file}`),
  );
  expect(lookalikes).toEqual([]);
});
