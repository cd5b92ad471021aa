import { ignoreSecondClicks } from './double-clicks.ts';
import { keepFocusInScreens } from './focus.ts';
import { enableScreenKeys } from './keys.ts';

keepFocusInScreens();
enableScreenKeys();
ignoreSecondClicks();
