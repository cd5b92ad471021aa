import 'htmx.org';
import { mirrorComfort } from '../comfort/mirror.ts';
import { followDevice } from '../input/device.ts';
import { enableComfortFields } from './comfort-fields.ts';
import { enableCopyButtons } from './copy.ts';
import { ignoreSecondClicks } from './double-clicks.ts';
import { reportFailedRequests } from './failures.ts';
import { catchDroppedFocus } from './focus.ts';
import { enablePadMenus } from './pad-menus.ts';

mirrorComfort();
enableComfortFields();
followDevice();
enablePadMenus();
enableCopyButtons();
reportFailedRequests();
catchDroppedFocus();
ignoreSecondClicks();

document.addEventListener('animationend', ({ animationName, target }) => {
  if (animationName === 'toast-leave' && target instanceof Element) target.remove();
});

// A page that Back revives may show a player who has signed out, and its sockets stay closed.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
