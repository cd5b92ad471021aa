/** The drawings that an author can choose from. */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { paths } from '../../../../platform/paths.ts';
import { capitalised } from '../../rules/prose.ts';
import type { Option } from './fields.ts';

function drawingsIn(folder: string): Option[] {
  const drawings = readdirSync(join(paths.static, 'hunt/art', folder)).map((file) => {
    const value = basename(file, '.svg');
    const label = capitalised(value.replace(/^(radley|story)-|-0\d$/, '').replaceAll('-', ' '));
    return { value, label };
  });
  drawings.sort((a, b) => a.label.localeCompare(b.label, 'en'));
  return [{ value: '', label: 'No picture' }, ...drawings];
}

export const PICTURES = { rooms: drawingsIn('rooms'), items: drawingsIn('items') };
