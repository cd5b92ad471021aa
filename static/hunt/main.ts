/** A run's page works without this script. With it, moves are sent and shown without a page load. */
import { enableMuteButton } from '../portal/sound/speaker.ts';
import { startClock } from './clock.ts';
import { CommandHistory, keepCursorIn, makeRoomForKeyboard, pauseOnEscape } from './input.ts';
import { Outbox, reportVisibility } from './outbox.ts';
import { element, isRace, onSubmit, randomToken, showRoomOnPlan } from './page.ts';
import { closePopup, enablePopups } from './popups.ts';
import { commandsSoFar, keepLatestTurnInView, scrollToEnd, untabOldNouns } from './transcript.ts';
import { enableMicrophone } from './voice/microphone.ts';
import { enableNarrator, stopReading } from './voice/narrator.ts';
import { keepScreenOnInPlay } from './wakefulness.ts';

const input = element<HTMLInputElement>('command');
const history = new CommandHistory(input, commandsSoFar());
const outbox = new Outbox((command) => {
  // If the player has typed on, the refused command is still on the up arrow.
  input.value ||= command;
});

function sendCommand(command: string): void {
  stopReading();
  history.add(command);
  outbox.send('commands', { command, nonce: randomToken() });
  scrollToEnd();
}

onSubmit('prompt', () => {
  sendCommand(input.value);
  input.value = '';
});
for (const form of isRace() ? ['shortcut'] : ['shortcut', 'saves-commands']) {
  onSubmit(form, (command) => {
    closePopup();
    sendCommand(command);
  });
}
if (!isRace()) {
  onSubmit('new-save', () => {
    const field = element<HTMLInputElement>('save-name');
    closePopup();
    outbox.send('saves', { name: field.value, nonce: randomToken() });
    field.value = '';
  });
}
onSubmit('pause', (paused) => outbox.send('pause', { paused }));

element('verbs').addEventListener('change', () => element('things').scrollTo(0, 0));
keepCursorIn(input);
pauseOnEscape();
enablePopups();
document.addEventListener('keydown', ({ key }) => key === 'Tab' && untabOldNouns());
if (visualViewport) makeRoomForKeyboard(visualViewport);
enableMuteButton(element('mute'));
enableMicrophone({ onListen: stopReading, onCommand: sendCommand });
enableNarrator();
startClock();
keepScreenOnInPlay();
keepLatestTurnInView();
showRoomOnPlan();
reportVisibility(outbox);
void outbox.run();
