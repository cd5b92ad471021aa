import { expect, test } from 'vitest';
import { nounsWithoutReply } from '../houses/standards.ts';
import { content } from './support.ts';

/** Figures of speech, and things that are plainly somewhere else. */
const NOT_HERE = {
  'STREET-01': 'ones inside',
  'FRONT-PORCH': 'sun chase going wind',
  FOYER: 'proud',
  STUDY: 'hurry word final extra',
  LIBRARY: 'dark side rest',
  'MUSIC-ROOM': 'turn sunflower flat',
  'DINING-ROOM': 'moment kid outings time',
  KITCHEN: 'turkey children child',
  PANTRY: 'inch peas table vase contest',
  BASEMENT: 'county words goldfish calendar diary',
  GARDEN: 'cat care dare',
  LANDING: 'shoulder dark',
  BEDROOM: 'breath foot key light lamp',
  NURSERY: 'breath saint balloon photos tinier answer key shoulder',
  ATTIC: 'year plate top answer height dark hundred',
};

test.each([...content.rooms.values()])(
  'every noun mentioned in the $name has a reply',
  ({ id }) => {
    expect(nounsWithoutReply(content, id, NOT_HERE[id])).toEqual([]);
  },
);
