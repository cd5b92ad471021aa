/** Lets a reference that was typed by hand differ in letter case and spaces from what it names. */
import { VOCABULARY } from '../parser/grammar.ts';
import { stringsIn } from './authored.ts';
import type { Problem } from './content.ts';
import { lockSchema } from './locks.ts';
import { containerSchema, DIRECTIONS } from './things.ts';
import { isObject, valueAt } from './wording.ts';

type Table = 'rooms' | 'containers' | 'items' | 'sizes' | 'names' | 'verbs' | 'words';

/** By the end of a field's path, without its numbers: what its value names. The first that fits. */
const REFERENCES: readonly (readonly [RegExp, Table])[] = [
  [/\.(?:lines|replies|details)\.|^(?:lines|replies|spellings|words)\./, 'words'],
  [/(?:^|\.)(?:startRoom|room|between|filledIn|\w*[rR]ooms|exits\.\w+)$/, 'rooms'],
  [/(?:^list|\.key|\.gift|\.item|\.flashlight|\.batteries)$/, 'items'],
  [/\.(?:start|nest|holder)$/, 'containers'],
  [/\.size$/, 'sizes'],
  [/\.fixture$/, 'names'],
  [/(?:\.verbs|^searchingVerbs)$/, 'verbs'],
];

const CHOICE = /^(?:rooms|doors|containers)\..*\.(?:kind|preposition|leads|wayIn)$/;
const CHOICES = [
  ...DIRECTIONS,
  ...containerSchema.shape.preposition.unwrap().options,
  ...lockSchema.options.map(({ shape }) => shape.kind.value),
];

const PLACE = /^\s*(room|container)\s*:(.*)$/is;
const BLANK = /(?<!\\)\{\s*(clue|piece)\s*:([^{}:]+)(?::\s*(\d+)\s*)?\}/gi;

function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replaceAll('’', "'");
}

/** Gives the one that is meant, or nothing if that is none or several. */
function finderAmong(known: readonly string[]): (reference: string) => string | undefined {
  const exact = new Set(known);
  const loose = new Map<string, string | undefined>();
  for (const each of exact) loose.set(folded(each), loose.has(folded(each)) ? undefined : each);
  return (reference) => (exact.has(reference) ? reference : loose.get(folded(reference)));
}

/** Works in place, on a document of any shape. Returns the references that still name nothing. */
export function mendReferences(document: unknown): Problem[] {
  const keysOf = (field: string): string[] => {
    const table = valueAt(document, [field]);
    return isObject(table) ? Object.keys(table) : [];
  };
  const strings = [...stringsIn(document)];
  const find = {
    rooms: finderAmong(keysOf('rooms')),
    containers: finderAmong(keysOf('containers')),
    items: finderAmong(keysOf('items')),
    sizes: finderAmong(valueAt(document, ['sizes']) ? keysOf('sizes') : ['plain']),
    names: finderAmong(strings.flatMap(([text, path]) => (path.at(-1) === 'name' ? text : []))),
    verbs: finderAmong(Object.keys({ ...VOCABULARY.verbs, ...VOCABULARY.customary })),
    choices: finderAmong(CHOICES),
  };
  const lost: Problem[] = [];

  function mended(text: string, path: Problem['path']): string {
    const [top, , ...inside] = path;
    const isInTable = ['rooms', 'doors', 'containers', 'items'].includes(String(top));
    const keys = isInTable ? [top, '*', ...inside] : path;
    const field = keys.filter((key) => !/^\d+$/.test(String(key))).join('.');
    const named = (table: Exclude<Table, 'words'>, reference: string): string => {
      const id = find[table](reference);
      // A feature's own check knows more of its settings, its verbs and the details of a thing.
      const isSure = top !== 'features' && table !== 'names' && table !== 'verbs';
      if (id === undefined && isSure && reference !== '') {
        lost.push({ path, message: `There is no “${reference.slice(0, 40)}” among the ${table}.` });
      }
      return id ?? reference;
    };

    if (top === 'items' && path.length === 3 && path[2] === 'start') {
      const [, kind, id = ''] = PLACE.exec(text) ?? [];
      if (!kind) return folded(text) === 'nowhere' ? 'nowhere' : text;
      return folded(kind) === 'room'
        ? `room:${named('rooms', id)}`
        : `container:${named('containers', id)}`;
    }
    const [, table = 'words'] = REFERENCES.find(([pattern]) => pattern.test(field)) ?? [];
    if (table !== 'words') return named(table, text);
    if (CHOICE.test(field) && !/\.(?:replies|details)\./.test(field))
      return find.choices(text) ?? text;
    if (/(?:^|\.)(?:name|title|blurb|answers)$/.test(field)) return text;
    return text.replace(BLANK, (blank, kind: string, id: string, index?: string) => {
      const isClue = folded(kind) === 'clue';
      const meant = find[isClue ? 'items' : 'containers'](id);
      if (!meant || isClue !== (index === undefined)) return blank;
      return isClue ? `{clue:${meant}}` : `{piece:${meant}:${index}}`;
    });
  }

  for (const [text, path] of strings) {
    const parent = valueAt(document, path.slice(0, -1));
    if (path.length > 0 && isObject(parent)) parent[path.at(-1) ?? ''] = mended(text, path);
  }
  for (const id of keysOf('rooms')) {
    const room = valueAt(document, ['rooms', id]);
    if (!isObject(room) || !isObject(room.exits) || Array.isArray(room.exits)) continue;
    const exits = Object.entries(room.exits).map(([way, to]) => [find.choices(way) ?? way, to]);
    // "North" beside "north" is left for the schema to refuse.
    if (new Set(exits.map(([way]) => way)).size === exits.length)
      room.exits = Object.fromEntries(exits);
  }
  return lost;
}
