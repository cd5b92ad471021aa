#!/usr/bin/env node
import { restrainHeap } from './heap.ts';

restrainHeap();
// A static import would load first, and loading alone takes the young generation to its limit.
await import('./command-line.ts');
