/** The thread on which houses are checked. It answers each document's JSON with its verdict. */

import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { verdictOn } from '../rules/index.ts';

// The games go first. At the lowest priority, a check could starve past its time limit.
// Only Linux has a priority for each thread: elsewhere the whole portal would slow.
if (process.platform === 'linux') {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

parentPort?.on('message', (json: string) => parentPort?.postMessage(verdictOn(JSON.parse(json))));
