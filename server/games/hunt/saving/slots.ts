import type { Content } from '../content/content.ts';
import { stepsOf } from '../parser/chain.ts';
import type { Run } from '../run.ts';

export const SLOT_COUNT = 3;
export const MAX_SLOT_NAME_LENGTH = 24;

const LEADING_FILLER = /^((a|an|the|my|this|game|progress|save|as|to|in|into|from|slot)( |$))+/;

/** A player's saved games. They outlive any one run, so whoever runs the rules supplies them. */
export interface Slots {
  list(): { name: string; detail: string }[];
  /** Replaces any save of that name. */
  write(name: string, run: Run): void;
  read(name: string): Run;
  erase(name: string): void;
}

/** "my game as attic" names the slot "attic". Takes words as the parser hands them on. */
export function slotNameIn(words = ''): string {
  return words.replace(LEADING_FILLER, '');
}

/** The command that saves under a name from a form, unless part of it would run as another. */
export function commandToSave({ grammar }: Content, name: string): string | undefined {
  const command = `save ${name}`;
  return stepsOf(grammar, command).length === 1 ? command : undefined;
}
