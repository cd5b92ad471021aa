/** The fonts that postcards are drawn with. The build copies them from their packages. */
import { join } from 'node:path';
import { paths } from '../../../platform/paths.ts';

export const FONTS_FOLDER = join(paths.root, 'dist/fonts');

/** Written by the build: for each family, the width in ems of every character that it has. */
export const WIDTHS_FILE = join(FONTS_FOLDER, 'widths.json');

export const FONTS = {
  /** Latin, Greek and Cyrillic. */
  handwriting: {
    family: 'Playpen Sans',
    file: '@expo-google-fonts/playpen-sans/600SemiBold/PlaypenSans_600SemiBold.ttf',
    licence: '@expo-google-fonts/playpen-sans/LICENSE_FONT',
  },
  /** Those, and Arabic, Armenian, Georgian, Hebrew and many symbols. */
  print: {
    family: 'DejaVu Sans',
    file: 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
    licence: 'dejavu-fonts-ttf/LICENSE',
  },
} as const;
