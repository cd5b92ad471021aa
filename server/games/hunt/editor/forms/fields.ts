/** A field of the editor: how a piece of a document is shown as text, and how text changes it. */
import { Refusal } from '../../../../platform/refusal.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { type Part, type Path, setAt, valueAt } from '../edits/parts.ts';
import { type Phrases, toMarkup, toPlain } from '../edits/plain-text.ts';

const MAX_NAME_LENGTH = 80;
export const MAX_TEXT_LENGTH = 4000;

export interface Option {
  value: string;
  label: string;
}

export interface Field {
  /** Unique on its page. */
  name: string;
  label: string;
  hint: string;
  /**
   * A `sentence` is one line that wraps. A `tick` is `on` or empty, and `ticks` has a line for each
   * option that is ticked. The last two are galleries of those folders of drawings.
   */
  control:
    | 'line'
    | 'sentence'
    | 'number'
    | 'text'
    | 'select'
    | 'tick'
    | 'ticks'
    | 'rooms'
    | 'items';
  /** The choices, or for a text the phrases that can be put into it. */
  options: Option[];
  /** Problems here or below are this field's. */
  path: Path;
  value: string;
  /** What emptying it would delete. That is asked about, and not written. */
  holds?: Part;
  /** A card that has such fields shows them first, and folds the rest away. */
  isMain: boolean;
  /** Refuses before it changes anything. */
  write(typed: string): void;
}

/** Fields that belong together. */
export interface Card {
  id: string;
  title: string;
  fields: Field[];
  /** What the document has here that no field shows. */
  kept: string[];
}

type Labels = readonly [label: string, hint?: string];

/** Makes the fields for the part of a house at one path. */
export class FieldMaker {
  readonly house: HouseDocument;
  readonly #card: string;
  readonly #base: Path;
  readonly #phrases: Phrases;

  constructor(house: HouseDocument, card: string, base: Path, phrases: Phrases) {
    this.house = house;
    this.#card = card;
    this.#base = base;
    this.#phrases = phrases;
  }

  /** `key` is the way from the part to the field, with dots. */
  get(key: string): unknown {
    return valueAt(this.house, this.#pathTo(key));
  }

  set(key: string, value: unknown): void {
    setAt(this.house, this.#pathTo(key), value);
  }

  /** Plain text on one line. Left empty, it is taken out of the document. */
  line(key: string, [label, hint = '']: Labels, changes: Partial<Field> = {}): Field {
    return {
      name: `${this.#card}-${key.replaceAll('.', '-')}`,
      label,
      hint,
      control: 'line',
      options: [],
      isMain: false,
      path: this.#pathTo(key),
      value: `${this.get(key) ?? ''}`,
      write: (typed) => this.set(key, typed || undefined),
      ...changes,
    };
  }

  /** `others` gives the names that a player could not tell from this one. */
  name(
    key: string,
    labels: Labels,
    others: string[] = [],
    renaming?: (name: string) => void,
  ): Field {
    const write = (typed: string): void => {
      const name = typed.replace(/\s+/g, ' ');
      if (!name) throw new Refusal('invalid', 'It needs a name.');
      if (name.length > MAX_NAME_LENGTH) {
        throw new Refusal('invalid', `A name can have ${MAX_NAME_LENGTH} letters at most.`);
      }
      if (others.some((other) => other.toLowerCase() === name.toLowerCase())) {
        throw new Refusal(
          'invalid',
          'Something else has that name, and players would mix them up.',
        );
      }
      renaming?.(name);
      this.set(key, name);
    };
    return this.line(key, labels, { write });
  }

  /** Text that the game shows. It is stored even when empty, and Problems then asks for it. */
  prose(key: string, labels: Labels, changes: Partial<Field> = {}): Field {
    const old = `${this.get(key) ?? ''}`;
    return this.line(key, labels, {
      control: 'text',
      value: toPlain(old, this.#phrases),
      write: (typed) => this.set(key, toMarkup(typed, old, this.#phrases)),
      ...changes,
    });
  }

  /** Prose on one line, which is taken out of the document if left empty. */
  optionalProse(key: string, labels: Labels): Field {
    const field = this.prose(key, labels, { control: 'sentence' });
    return { ...field, write: (typed) => (typed ? field.write(typed) : this.set(key, undefined)) };
  }

  tick(key: string, labels: Labels, isOn: boolean, set: (isOn: boolean) => void): Field {
    const value = isOn ? 'on' : '';
    return this.line(key, labels, { control: 'tick', value, write: (typed) => set(typed !== '') });
  }

  /** Whatever the document has now stays a choice, so that showing it changes nothing. */
  choice(key: string, labels: Labels, options: Option[], changes: Partial<Field> = {}): Field {
    const field = this.line(key, labels, { control: 'select', ...changes });
    const chosen = (value: string): string[] =>
      field.control === 'ticks' ? value.split('\n').filter(Boolean) : [value];
    const isOffered = (value: string): boolean => options.some((option) => option.value === value);
    const present = chosen(field.value).filter((value) => !isOffered(value));
    return {
      ...field,
      options: [...options, ...present.map((value) => ({ value, label: 'As it was' }))],
      write(typed) {
        if (!chosen(typed).every((value) => isOffered(value) || present.includes(value))) {
          throw new Refusal('invalid', 'That is no longer one of the choices.');
        }
        field.write(typed);
      },
    };
  }

  #pathTo(key: string): Path {
    return [...this.#base, ...key.split('.')];
  }
}

/** The names of those of `features` that a part has. */
export function keptIn(part: object, features: Record<string, string>): string[] {
  const has = (value: unknown): boolean =>
    typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value);
  return Object.entries(features).flatMap(([key, name]) => (has(valueAt(part, [key])) ? name : []));
}
