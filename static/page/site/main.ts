import 'htmx.org';
import { mirrorComfort } from '../../comfort/mirror.ts';
import { followDevice } from '../../input/device.ts';
import { enableComfortFields } from './comfort-fields.ts';
import { enableCopyButtons } from './copy.ts';
import { enablePadMenus } from './pad-menus.ts';

mirrorComfort();
enableComfortFields();
followDevice();
enablePadMenus();
enableCopyButtons();
