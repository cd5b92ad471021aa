import { enableMuteButton } from '../portal/sound/speaker.ts';
import { windClock } from './clock.ts';
import { element, randomToken } from './dom.ts';
import { CommandHistory } from './history.ts';
import { keepCursorIn, makeRoomForKeyboard, pauseOnEscape } from './keyboard.ts';
import { Outbox } from './outbox.ts';
import { closePopup, enablePopups } from './popups.ts';
import { commandsSoFar, keepLatestTurnInView, passOverOldNouns, scrollToEnd } from './story.ts';
import { reportVisibility } from './visibility.ts';

const input = element<HTMLInputElement>('command');
const history = new CommandHistory(input, commandsSoFar());
const outbox = new Outbox((command) => {
  // If the player has typed on, the refused command is still on the up arrow.
  input.value ||= command;
});

function sendCommand(command: string): void {
  history.add(command);
  outbox.send('commands', { command, nonce: randomToken() });
  scrollToEnd();
}

/** `act` receives the value of the button that was pressed. */
function takeOver(formId: string, act: (value: string) => void): void {
  element<HTMLFormElement>(formId).addEventListener('submit', (event) => {
    event.preventDefault();
    act(event.submitter?.getAttribute('value') ?? '');
  });
}

takeOver('prompt', () => {
  sendCommand(input.value);
  input.value = '';
});
takeOver('shortcut', (command) => {
  closePopup();
  sendCommand(command);
});
takeOver('saves-commands', (command) => {
  closePopup();
  sendCommand(command);
});
takeOver('new-save', () => {
  const field = element<HTMLInputElement>('save-name');
  closePopup();
  outbox.send('saves', { name: field.value, nonce: randomToken() });
  field.value = '';
});
takeOver('pause', (paused) => outbox.send('pause', { paused }));

element('verbs').addEventListener('change', () => element('things').scrollTo(0, 0));
keepCursorIn(input);
pauseOnEscape();
enablePopups();
document.addEventListener('keydown', ({ key }) => key === 'Tab' && passOverOldNouns());
if (visualViewport) makeRoomForKeyboard(visualViewport);
enableMuteButton(element('mute'));
windClock();
keepLatestTurnInView();
reportVisibility(outbox);
void outbox.work();
