/**
 * Saves a form field by field. Each is posted with the value that the page last knew, which tells
 * what its author changed from what another tab has changed meanwhile.
 */
import { Refusal } from '../../../../platform/refusal.ts';
import type { Part } from '../edits/parts.ts';
import { type Field, MAX_TEXT_LENGTH } from './fields.ts';

export type Posted = Record<string, string | string[] | undefined>;

/** What an author typed into one field. */
export interface Typed {
  name: string;
  was: string;
  value: string;
}

export interface Unsaved extends Typed {
  reason: string;
  isConflict: boolean;
}

const WAS = 'was:';

/** As a browser would send it back. */
function tidy(value: Posted[string], control?: Field['control']): string {
  const text = [value ?? []].flat().join('\n').replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD');
  if (control === 'ticks') return text.split('\n').sort().join('\n').trim();
  if (control === 'sentence') return text.replace(/\n+/g, ' ').trim();
  return (control === 'line' ? text.replaceAll('\n', '') : text).trim();
}

/**
 * The fields that the author changed. Without a script, a chosen phrase goes on the end.
 * `overruled` is another tab's value, which she has seen and chosen to replace.
 */
export function changesIn(
  posted: Posted,
  fields: readonly Field[],
  overruled?: { field: string; value: string },
): Typed[] {
  return Object.keys(posted)
    .filter((key) => key.startsWith(WAS))
    .flatMap((key) => {
      const name = key.slice(WAS.length);
      const control = fields.find((field) => field.name === name)?.control;
      const value = `${tidy(posted[name], control)} ${tidy(posted[`add:${name}`])}`.trim();
      const was = tidy(posted[key], control);
      if (value === was) return [];
      return { name, value, was: name === overruled?.field ? tidy(overruled.value, control) : was };
    });
}

/** Writes each change that it can. `toDelete` is what she must be asked about first. */
export function writeChanges(
  changes: readonly Typed[],
  fields: readonly Field[],
): { written: Field[]; unsaved: Unsaved[]; toDelete: Part[] } {
  const written: Field[] = [];
  const unsaved: Unsaved[] = [];
  const toDelete: Part[] = [];
  for (const change of changes) {
    const field = fields.find(({ name }) => name === change.name);
    const stored = tidy(field?.value, field?.control);
    const refuse = (reason: string, isConflict = false): void => {
      unsaved.push({ ...change, reason, isConflict });
    };
    if (!field) refuse('Another tab has deleted or renamed what this was about.');
    else if (stored === change.value) continue;
    else if (stored !== change.was) {
      refuse('Another tab has changed this too.', true);
    } else if (field.holds) {
      if (change.value === '') toDelete.push(field.holds);
    } else if (field.control !== 'ticks' && change.value.length > MAX_TEXT_LENGTH) {
      refuse(`This can have ${MAX_TEXT_LENGTH.toLocaleString('en-GB')} letters at most.`);
    } else {
      try {
        field.write(change.value);
        written.push(field);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refuse(error.message);
      }
    }
  }
  return { written, unsaved, toDelete };
}
