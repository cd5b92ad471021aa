import 'htmx.org';
import { mirrorComfort } from '../../comfort/mirror.ts';
import { enableCopyButtons } from './copy.ts';

mirrorComfort();
enableCopyButtons();
