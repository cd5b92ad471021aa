import { windClock } from './clock.ts';
import { element, randomToken } from './dom.ts';
import { CommandHistory } from './history.ts';
import { Outbox } from './outbox.ts';
import { commandsSoFar, scrollToEnd, showLatestTurn } from './story.ts';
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
takeOver('shortcut', sendCommand);
takeOver('pause', (paused) => outbox.send('pause', { paused }));

// Pressing a button neither takes the cursor from the input nor raises a phone's keyboard.
element('hunt').addEventListener('mousedown', (event) => {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
});

// Typing finds the input from anywhere on the page but another input.
document.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, target }) => {
  if (target instanceof HTMLInputElement) return;
  if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) input.focus();
});

windClock();
showLatestTurn();
reportVisibility(outbox);
void outbox.work();
