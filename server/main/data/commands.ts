import { constants, setPriority } from 'node:os';
import { StartupError } from '../../platform/startup-error.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';

const COMMANDS = { backup: backUp, restore };

type DataCommand = keyof typeof COMMANDS;

export function isDataCommand(word: string | undefined): word is DataCommand {
  return word !== undefined && Object.hasOwn(COMMANDS, word);
}

/** Returns what to tell the host. */
export function runDataCommand(command: DataCommand, files: string[], dataDir: string): string {
  const [file] = files;
  if (!file?.trim() || files.length > 1) {
    throw new StartupError(
      `Name one file, in quotes if it has spaces, as in: curfew ${command} arcade-backup.sqlite`,
    );
  }
  // Matches in play get the processor first.
  setPriority(constants.priority.PRIORITY_LOW);
  return COMMANDS[command](dataDir, file);
}
