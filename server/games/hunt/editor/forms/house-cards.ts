/** The fields of the house as a whole. */
import { Refusal } from '../../../../platform/refusal.ts';
import { LINES, wordsSchema } from '../../rules/house/lines.ts';
import { tuningSchema } from '../../rules/house/tuning.ts';
import { DIFFICULTIES, DIFFICULTY_TITLES, type HouseDocument } from '../../rules/index.ts';
import { featureTitle, isSwitch, type Switch, switchOn } from '../edits/features.ts';
import { type Phrases, toMarkup, toPlain, WORD_PHRASES } from '../edits/plain-text.ts';
import { type Card, type Field, FieldMaker, keptIn } from './fields.ts';

const MAX_MINUTES = 120;
const BLIND_SEARCH_SECONDS = 10;

const LOOKS = [
  { value: '', label: 'Candlelight' },
  { value: 'sepia', label: 'An old photograph' },
  { value: 'christmas', label: 'Fir green and snow' },
  { value: 'easter', label: 'A spring morning' },
];

const WORDS = {
  treasure: 'One piece of treasure',
  treasures: 'Several pieces of treasure',
  pest: 'One pest',
  pests: 'Several pests',
};

const ENDINGS = {
  endComplete: 'With the whole list',
  endTime: 'With the whole list, quickly',
  endPerfect: 'With everything in the house',
  endTrapped: 'With the list, but still inside',
  endTimeOut: 'Out of time',
  endEarly: 'Going home early',
  endGaveUp: 'Giving up',
  endEmptyHanded: 'With next to nothing',
};

const SWITCHES: Record<Switch, string> = {
  rats: 'They follow noise, and carry treasure off to their nest.',
  darkness: 'Indoors needs a flashlight, which lies where players start.',
  wind: 'Now and then a gust holds a door shut.',
  ghost: 'A friendly ghost gives one free clue.',
  trader: 'A visitor offers to swap treasure.',
  chase: 'With the list complete, players are chased back to the start.',
  powerUps: 'Skates, X-ray specs, a magnet or a stethoscope that opens one riddle or code.',
};

const KEPT = {
  eggs: 'its secrets',
  everywhere: 'scenery that is in every room',
  sizes: 'what its treasure is worth',
  warnings: 'the clock’s warnings',
  replies: 'its own replies to what players try',
  spellings: 'its spellings',
  bonuses: 'its bonuses',
};

export function houseCards(house: HouseDocument, phrases: Phrases): Card[] {
  const make = new FieldMaker(house, 'house', [], phrases);
  const card = (id: string, title: string, fields: Field[], kept: string[] = []): Card => {
    return { id, title, fields, kept };
  };
  const rooms = Object.entries(house.rooms).map(([value, { name }]) => ({ value, label: name }));
  const hasMore = (table: object = {}, shown: string[]): boolean =>
    Object.keys(table).some((key) => !shown.includes(key));
  const kept = [
    ...keptIn(house, KEPT),
    ...(hasMore(house.lines, Object.keys(ENDINGS)) ? ['its own wording of the game'] : []),
    ...(hasMore(house.tuning, ['clockSeconds', 'blindSearchSeconds']) ? ['its timings'] : []),
  ];
  const cover = [
    make.name('title', ['Title']),
    make.line('blurb', ['A sentence about it', 'Players read this before they start.'], {
      control: 'sentence',
    }),
    make.choice('palette', ['Its look'], LOOKS),
    make.choice('startRoom', ['Players start in'], rooms),
    make.prose('opening', ['The opening', 'The first thing that a player reads.']),
  ];
  return [
    card('cover', 'The cover', cover, kept),
    card('words', 'Its own words', wordFields(make)),
    card('list', 'The list', [listField(make)]),
    card('clock', 'The clock', clockFields(make)),
    card('features', 'Surprises', featureFields(make)),
    card('endings', 'Endings', endingFields(make)),
  ];
}

function wordFields(make: FieldMaker): Field[] {
  const usual: Record<string, string> = wordsSchema.parse({});
  return Object.entries(WORDS).map(([word, label]) =>
    make.line(`words.${word}`, [label, `Left empty, it is “${usual[word]}”.`]),
  );
}

function listField(make: FieldMaker): Field {
  const { house } = make;
  const treasure = Object.entries(house.items)
    .filter(([, { size }]) => size !== undefined)
    .map(([value, { name }]) => ({ value, label: name }));
  const labels = ['What players must find to win', 'Add more treasure in any room.'] as const;
  return make.choice('list', labels, treasure, {
    control: 'ticks',
    value: house.list.join('\n'),
    write(typed) {
      const ticked = typed.split('\n').filter(Boolean);
      house.list = [...new Set([...house.list.filter((id) => ticked.includes(id)), ...ticked])];
    },
  });
}

function clockFields(make: FieldMaker): Field[] {
  const clock = () => tuningSchema.shape.clockSeconds.parse(make.house.tuning?.clockSeconds);
  return DIFFICULTIES.map((level) =>
    make.line(`tuning.clockSeconds.${level}`, [`Minutes on ${DIFFICULTY_TITLES[level]}`], {
      control: 'number',
      value: `${Number((clock()[level] / 60).toFixed(2))}`,
      write(typed) {
        const minutes = Number(
          typed
            .normalize('NFKC')
            .replace(',', '.')
            .replace(/\s*min\w*$/i, ''),
        );
        if (!(minutes >= 1 && minutes <= MAX_MINUTES)) {
          throw new Refusal('invalid', `Give a number of minutes from 1 to ${MAX_MINUTES}.`);
        }
        make.set('tuning.clockSeconds', { ...clock(), [level]: Math.round(minutes * 60) });
      },
    }),
  );
}

function featureFields(make: FieldMaker): Field[] {
  const { house } = make;
  const switches = Object.keys(SWITCHES)
    .filter(isSwitch)
    .map((name): Field => {
      const isOn = Boolean(house.features?.[name]);
      const labels = [featureTitle(name), SWITCHES[name]] as const;
      const tick = make.tick(`features.${name}`, labels, isOn, () => switchOn(house, name));
      return isOn ? { ...tick, holds: { kind: 'feature', id: name } } : tick;
    });
  const key = 'tuning.blindSearchSeconds';
  const labels = [
    'Careful searching',
    'Searching the wrong place costs time, so clues matter.',
  ] as const;
  const set = (isOn: boolean): void => make.set(key, isOn ? BLIND_SEARCH_SECONDS : undefined);
  return [...switches, make.tick(key, labels, Boolean(make.get(key)), set)];
}

/** An ending may have several wordings. The first is shown, and the rest are kept. */
function endingFields(make: FieldMaker): Field[] {
  return Object.entries(ENDINGS).map(([ending, label]) => {
    const name = ending as keyof typeof ENDINGS;
    const [first = '', ...rest] = [make.house.lines?.[name] ?? []].flat();
    const hint = rest.length > 0 ? 'Its other wordings are kept.' : `Left empty: “${LINES[name]}”`;
    return make.line(`lines.${name}`, [label, hint], {
      control: 'text',
      value: toPlain(first, WORD_PHRASES),
      write(typed) {
        const wordings = typed ? [toMarkup(typed, first, WORD_PHRASES), ...rest] : rest;
        make.set(`lines.${name}`, wordings.length > 1 ? wordings : wordings[0]);
      },
    });
  });
}
