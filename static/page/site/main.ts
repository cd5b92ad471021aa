import 'htmx.org';
import { enableCopyButtons } from './copy.ts';

enableCopyButtons();
