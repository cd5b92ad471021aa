import type { Config } from '../platform/config.ts';
import { StartupError } from '../platform/refusal.ts';

export function explainListenFailure(
  error: NodeJS.ErrnoException,
  { port, host }: Pick<Config, 'port' | 'host'>,
): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new StartupError(
        `Port ${port} is busy. Stop what is using it, or set PORT to another.`,
      );
    case 'EACCES':
      return new StartupError(`This user may not open port ${port}. Set PORT to 1024 or higher.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new StartupError(`This machine has no address ${host}. Correct HOST, or unset it.`);
    default:
      return error;
  }
}
