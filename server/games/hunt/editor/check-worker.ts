/** The thread on which houses are checked. It answers each document's JSON with its verdict. */
import { parentPort } from 'node:worker_threads';
import { lowerThreadPriority } from '../../../platform/priority.ts';
import { verdictOn } from '../rules/index.ts';

lowerThreadPriority();
parentPort?.on('message', (json: string) => parentPort?.postMessage(verdictOn(JSON.parse(json))));
