/** A house with none of the features, and no words of its own but those for its treasure. */
export const TWO_ROOMS = {
  version: 1,
  title: 'The Boathouse',
  opening: 'The regatta starts soon, and the medals are missing.',
  words: { treasure: 'medal', treasures: 'medals' },
  startRoom: 'jetty',
  list: ['gold', 'silver'],
  rooms: {
    jetty: {
      name: 'Jetty',
      floor: 0,
      x: 0,
      y: 1,
      description: 'A [bucket] stands under a [sign]. The [shed door] is north.',
      exits: { north: 'shed' },
      wayIn: 'north',
      scenery: [{ name: 'sign', description: 'It says BERTH {piece:locker:0}.' }],
    },
    shed: {
      name: 'Shed',
      floor: 0,
      x: 0,
      y: 0,
      description: 'A [canoe] rests beside a [locker]. The jetty is south.',
      exits: { south: 'jetty' },
    },
  },
  doors: {
    shed_door: {
      name: 'shed door',
      description: 'Tarred planks.',
      between: ['jetty', 'shed'],
      key: 'key',
      lockedMessage: 'It is locked. A label says that the key is {clue:key}.',
    },
  },
  containers: {
    bucket: {
      room: 'jetty',
      name: 'bucket',
      description: 'Dented.',
      otherwise: 'rain',
      clue: 'good for bailing',
    },
    canoe: {
      room: 'shed',
      name: 'canoe',
      description: 'Red.',
      otherwise: 'a paddle',
      clue: 'ready to float',
    },
    locker: {
      room: 'shed',
      name: 'locker',
      description: 'Grey steel.',
      otherwise: 'a towel',
      clue: 'behind a dial',
      lid: true,
      lock: {
        kind: 'fixed',
        digits: '58',
        prompt: 'It wants the number of this berth.',
        opens: 'It opens.',
        wrong: 'It stays shut.',
        wants: 'two digits',
        nudge: 'Berths have signs.',
      },
    },
  },
  items: {
    key: { name: 'key', description: 'It has a cork on it.', start: ['bucket'] },
    gold: { name: 'gold medal', description: 'First.', size: 'plain', start: ['locker'] },
    silver: { name: 'silver medal', description: 'Second.', size: 'plain', start: ['canoe'] },
  },
};

export const HALLOWEEN_WORDS =
  /\b(halloween|october|cand(y|ies)|sugar|sweets?|wrappers?|rats?|ghosts?|haunt\w*|spook\w*|monsters?|costumes?|trick.or.treater|pumpkins?|radley|flashlight|curfew|tonight|easter)\b/i;
