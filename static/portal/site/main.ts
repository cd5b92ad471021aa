import 'htmx.org';
import { mirrorComfort } from '../comfort/settings.ts';
import { followDevice } from '../input/page-state.ts';
import {
  enableComfortFields,
  enableCopyButtons,
  enableShareButtons,
  ignoreSecondClicks,
} from './forms.ts';
import { enableGamepadNavigation } from './gamepad-navigation.ts';
import { keepFocusAcrossSwaps, reportFailedRequests } from './requests.ts';

mirrorComfort();
enableComfortFields();
followDevice();
enableGamepadNavigation();
enableCopyButtons();
enableShareButtons();
reportFailedRequests();
keepFocusAcrossSwaps();
ignoreSecondClicks();

document.addEventListener('animationend', ({ animationName, target }) => {
  if (animationName === 'toast-leave' && target instanceof Element) target.remove();
});

// A page that Back revives may show a player who has signed out, and its sockets stay closed.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

// Plain HTTP has no service workers, and a private window may refuse one. Nothing depends on it.
addEventListener('load', () => {
  navigator.serviceWorker?.register('/service-worker.js').catch(() => undefined);
});
