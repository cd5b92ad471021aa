/** The fields of the lock on a hiding place. */
import { Refusal } from '../../../../platform/refusal.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { splitAnswers } from '../../rules/world/answer-words.ts';
import { containersOf, entry, fixturesIn, type Lock } from '../edits/parts.ts';
import type { Phrases } from '../edits/plain-text.ts';
import { type Card, type Field, FieldMaker, type Option } from './fields.ts';

export const LOCK_TITLES: Record<Lock['kind'], string> = {
  riddle: 'A question',
  fixed: 'A number code',
  key: 'A key',
  gift: 'Give it an item',
  tool: 'Use an item on it',
  sum: 'A sum',
  date: 'A date',
  sequence: 'Words in order',
  steps: 'Steps in order',
  change: 'Spot what has gone',
};

export function itemOptions({ items }: HouseDocument): Option[] {
  return Object.entries(items).map(([value, { name }]) => ({ value, label: name }));
}

/** What can be put into a text: where each hidden item is, and each lock's clues. */
export function clueOptions(house: HouseDocument, phrases: Phrases): Option[] {
  const hidden = Object.entries(house.items).filter(([, { start }]) => Array.isArray(start));
  const clues = new Set(hidden.map(([id]) => `clue:${id}`));
  return [...phrases]
    .filter(([blank]) => blank.startsWith('piece:') || clues.has(blank))
    .map(([, value]) => ({ value, label: value.slice(1, -1) }));
}

/** None, if it has no lock. */
export function lockCard(house: HouseDocument, id: string, phrases: Phrases): Card[] {
  const lock = entry(house.containers, id)?.lock;
  if (!lock) return [];
  const make = new FieldMaker(house, 'lock', ['containers', id, 'lock'], phrases);
  const puzzle = puzzleFields(make, id, lock);
  const replies = {
    opens: 'When it opens',
    wrong: 'After a wrong try',
    nudge: 'A hint, for players who ask',
  };
  const fields = [
    ...puzzle,
    make.prose('prompt', ['What players are told while it is locked'], {
      options: clueOptions(house, phrases),
    }),
    ...Object.entries(replies)
      .filter(([key]) => key in lock)
      .map(([key, label]) => make.prose(key, [label], { control: 'sentence' })),
  ];
  const kept = puzzle.length === 0 ? ['the puzzle itself, and its answer'] : [];
  return [{ id: 'lock', title: `Its lock: ${LOCK_TITLES[lock.kind].toLowerCase()}`, fields, kept }];
}

function puzzleFields(make: FieldMaker, id: string, lock: Lock): Field[] {
  if ('key' in lock)
    return [make.choice('key', ['The item that it needs'], itemOptions(make.house))];
  if (lock.kind === 'fixed') {
    const write = (typed: string): void => {
      const digits = typed.normalize('NFKC').replace(/[\s,-]/g, '');
      if (!/^\d{1,12}$/.test(digits))
        throw new Refusal('invalid', 'Use up to 12 digits, as in 1922.');
      lock.digits = digits;
    };
    return [
      make.line('digits', ['The number'], { control: 'number', write }),
      cluePlaceField(make, id, 0, 'The number is written on'),
    ];
  }
  if (lock.kind !== 'riddle') return [];
  const riddles = lock.riddles.flatMap((riddle, index) => {
    const which = lock.riddles.length > 1 ? ` (${index + 1})` : '';
    const write = (typed: string): void => {
      riddle.answers = splitAnswers(typed);
    };
    return [
      make.prose(`riddles.${index}.question`, [`The question${which}`], { isMain: true }),
      make.line(
        `riddles.${index}.answers`,
        [
          `Answers that count${which}`,
          'To accept more than one, put a semicolon or a new line between them.',
        ],
        { control: 'text', value: riddle.answers.join('\n'), write, isMain: true },
      ),
      make.optionalProse(`riddles.${index}.clue`, [
        `A clue to find elsewhere${which}`,
        'You can leave this empty.',
      ]),
    ];
  });
  return [...riddles, cluePlaceField(make, id, 1, 'The clue is written on')];
}

/** Puts one piece of a lock's answer on the end of the description of a thing in another room. */
function cluePlaceField(make: FieldMaker, id: string, index: number, label: string): Field {
  const { house } = make;
  const blank = `{piece:${id}:${index}}`;
  const sentence = ` Something is written here: ${blank}`;
  const lockRoom = containersOf(house).find(([other]) => other === id)?.[1].room;
  const places = Object.entries(house.rooms)
    .filter(([room]) => room !== lockRoom)
    .flatMap(([room, { name }]) =>
      fixturesIn(house, room).map(({ part, thing }) => ({
        value: JSON.stringify([room, part.kind, part.id]),
        label: `The ${thing.name} (${name})`,
        thing,
      })),
    );
  const present = places.find(({ thing }) => thing.description.includes(blank));
  const hint = 'Choose something in another room.';
  return make.choice('place', [label, hint], [{ value: '', label: 'Nothing' }, ...places], {
    path: ['containers', id, 'lock'],
    value: present?.value ?? '',
    write(chosen) {
      if (present) {
        const { thing } = present;
        thing.description = thing.description.replace(sentence, '').replaceAll(blank, '…');
      }
      const place = places.find(({ value }) => value === chosen);
      if (place) place.thing.description += sentence;
    },
  });
}
