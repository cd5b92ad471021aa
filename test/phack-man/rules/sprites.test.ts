import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NODE_KINDS } from '../../../server/games/phack-man/rules/model/view.ts';
import { ALIENS, NESTS } from '../../../server/games/phack-man/rules/tables/aliens.ts';
import { DRONES, GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';

const spriteOf = (kind) => readFileSync(`static/phack-man/art/${kind}.svg`, 'utf8');

test('everything in the tables has a sprite of the same size', () => {
  for (const kind of [
    ...Object.keys({ ...ALIENS, ...NESTS, ...GADGETS, ...DRONES }),
    ...NODE_KINDS,
  ]) {
    expect(spriteOf(kind), kind).toContain('viewBox="0 0 64 64"');
  }
});

test('the arena’s stylesheet can draw every nest, gadget, drone and node', () => {
  const styles = readFileSync('static/phack-man/css/bay-art.css', 'utf8');
  for (const kind of [...Object.keys({ ...NESTS, ...GADGETS, ...DRONES }), ...NODE_KINDS]) {
    expect(styles).toContain(`url("../art/${kind}.svg")`);
  }
});

test('every alien can take a colour, and the marking that goes with it', () => {
  for (const kind of Object.keys(ALIENS)) {
    expect(spriteOf(kind), kind).toContain('currentColor');
    expect(spriteOf(kind), kind).toContain('class="stripes"');
    expect(spriteOf(kind), kind).toContain('class="spikes"');
  }
});
