#!/usr/bin/env node
import { startWithSmallHeap } from './heap.ts';

await startWithSmallHeap(() => import('./command-line.ts'));
