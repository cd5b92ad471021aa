import { boathouse } from './boathouse.ts';
import type { Cabin } from './cabin.ts';
import { lookout } from './lookout.ts';
import { messHall } from './mess-hall.ts';
import { pinecone } from './pinecone.ts';

export const CABIN_IDS = ['pinecone', 'boathouse', 'lookout', 'mess-hall'] as const;
export type CabinId = (typeof CABIN_IDS)[number];

export const DEFAULT_CABIN: CabinId = 'pinecone';

export const CABINS: Readonly<Record<CabinId, Cabin>> = {
  pinecone,
  boathouse,
  lookout,
  'mess-hall': messHall,
};
