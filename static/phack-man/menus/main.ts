import { keepFocusInScreens } from './focus.ts';
import { enableScreenKeys } from './keys.ts';

keepFocusInScreens();
enableScreenKeys();
