/** Which of a house's strings are plain text and which are prose, and what neither may do. */
import { inert, mapStrings, sent, shown, withEscapesHeld } from '../escapes.ts';
import { isGrave } from '../parser/grave.ts';
import { foldedWordsOf, GRAVE_WORDS } from '../parser/words.ts';
import { buttonsIn } from '../prose.ts';
import type { Content, Problem, Problems } from './content.ts';
import type { House } from './document.ts';
import { withWords } from './lines.ts';

/** Fields that hold a name, a word or an answer, or that refer to a thing by its name. */
const PLAIN_FIELDS = new Set(
  'name title label words answers things events fixture recipient clock appear vanish command dodge'.split(
    ' ',
  ),
);

const COMMAND_FIELDS = ['command', 'dodge'];

/** The help may offer these, since each says what it does. */
const HELP_BUTTONS = ['go home|go home', 'save|save'];

/** A harmless verb and a name. With any other blank, a command could turn into anything. */
const ON_A_NAME =
  /^(?:go to \{room\}|go \{direction\}|(?:examine|take|open|search|scare|use|climb|talk to) \{(?:name|fixture|object|thing|item|gift|rat|nest)\})$/;

const MAX_COMMAND_LENGTH = 100;

/** With these, a respelling could agree to a question that the game has asked. */
const AGREEMENTS = ['do', '1', 'first', 'g', 'o'];

/** The title and the blurb never enter prose, so they stay as they are. */
export function withWordsHeld(house: House): House {
  const { title, blurb, words, spellings } = house;
  const held = mapStrings(house, (text, field) =>
    PLAIN_FIELDS.has(field) ? inert(text) : withEscapesHeld(text),
  );
  const folded = (text: string): string => foldedWordsOf(text).join(' ');
  return {
    ...held,
    title,
    blurb,
    words: mapStrings(words, inert),
    spellings: Object.fromEntries(Object.entries(spellings).map((pair) => pair.map(folded))),
  };
}

export function* stringsIn(
  value: unknown,
  path: Problem['path'] = [],
): Generator<[text: string, path: Problem['path']]> {
  if (typeof value === 'string') yield [value, path];
  else if (typeof value === 'object' && value !== null) {
    for (const [key, each] of Object.entries(value)) yield* stringsIn(each, [...path, key]);
  }
}

export function* buttonsAreHarmless({ house, grammar, rooms }: Content): Problems {
  const isHarmful = (command: string): boolean =>
    command.length > MAX_COMMAND_LENGTH || isGrave(grammar, sent(command));
  const refusal = (command: string): string =>
    `“${shown(command)}” cannot be a button, because it could end the hunt, make it practice or change a save`;

  for (const [text, path] of stringsIn({ ...house, title: '', blurb: '' })) {
    const isCommand = COMMAND_FIELDS.includes(String(path.at(-1)));
    if (isCommand && isHarmful(text)) yield { path, message: refusal(text) };
    if (!text.includes('[')) continue;
    for (const { source, command } of buttonsIn(withWords(house.words, text))) {
      const isHelp = path[0] === 'replies' && path[1] === 'help' && HELP_BUTTONS.includes(source);
      if (isHelp || ON_A_NAME.test(command)) continue;
      if (command.includes('{'))
        yield {
          path,
          message: 'a button’s command can have no blank but the name of what it acts on',
        };
      else if (isHarmful(command)) yield { path, message: refusal(command) };
    }
  }
  const directions = [...rooms.values()].flatMap(({ exits }) => exits.map((way) => way.direction));
  for (const direction of new Set(directions)) {
    if (isHarmful(direction) || isHarmful(`go ${direction}`)) {
      yield { path: ['features'], message: refusal(direction) };
    }
  }
  for (const { id, name } of rooms.values()) {
    if (isGrave(grammar, sent(`go to ${name}`))) {
      const message = `Typing “go to ${name}” would end the hunt, so this room needs another name.`;
      yield { path: ['rooms', id, 'name'], message };
    }
  }
  for (const [phrase, reading] of Object.entries(house.spellings)) {
    const word = reading.split(' ').find((w) => GRAVE_WORDS.has(w) || AGREEMENTS.includes(w));
    if (word) yield { path: ['spellings', phrase], message: `nothing may be read as “${word}”` };
  }
}
