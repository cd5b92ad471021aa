import type { Seed } from '../../kit/random.ts';
import type { Content } from '../content/content.ts';
import { stepsOf } from '../parser/chain.ts';
import type { Run } from '../run.ts';

export const SLOT_COUNT = 3;
export const MAX_SLOT_NAME_LENGTH = 24;

/** A player's saved games, by their names as typed. */
export interface Slots {
  list(): { name: string; detail: string }[];
  /** Replaces any save of that name. */
  write(name: string, run: Run): void;
  /** Nothing, if the save is damaged. */
  read(name: string): Run | undefined;
  erase(name: string): void;
}

/** What lies outside any one run, and so is supplied by whoever runs the rules. */
export interface Host {
  slots: Slots;
  /** One that the player cannot know. */
  freshSeed(): Seed;
}

/** The command that saves under a name from a form, unless part of it would run as another. */
export function commandToSave({ grammar }: Content, name: string): string | undefined {
  const command = `save ${name}`;
  return stepsOf(grammar, command).length === 1 ? command : undefined;
}
