import { describe, expect, test } from 'vitest';
import { content, newHunt } from './support.ts';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);

/** A hunt begun in the room of this container. */
function huntAt(container, setup) {
  const hunt = newHunt(setup);
  hunt.run.room = content.containers.get(container).room;
  return hunt;
}

function readIn(hunt, room, thing) {
  const from = hunt.run.room;
  hunt.run.room = room;
  const { text } = hunt.type(`x ${thing}`);
  hunt.run.room = from;
  return text;
}

const isOpen = ({ run }, container) => run.opened.includes(container);

describe('the study safe', () => {
  test.each([
    '742',
    '7 4 2',
    '7-4-2',
    '7, 4, 2',
    'seven four two',
    'Seven hundred and forty-two.',
    'say 742',
    'enter 742',
    'open safe with 742',
    'unlock the safe with code 742',
    'set dial to 742',
    'the combination is 742',
  ])('opens to %j, and holds the golden bar', (command) => {
    const hunt = huntAt('study_safe');
    expect(hunt.type(command).text).toContain('golden bar');
    hunt.type('take it');
    expect(hunt.has('golden_candy_bar')).toBe(true);
  });

  test('stays shut to anything else, and each guess costs more', () => {
    const hunt = huntAt('study_safe');
    expect(hunt.type('open safe').text).toContain('three digits');
    expect(hunt.type('take golden bar').outcome).toBe('refused');
    expect(hunt.type('74').text).toContain('wants three digits');
    expect(hunt.view().secondsLeft).toBe(600);
    hunt.type('247', '427');
    expect(hunt.view().secondsLeft).toBe(585);
    expect(isOpen(hunt, 'study_safe')).toBe(false);
  });

  test('does not take a typo for a guess', () => {
    expect(huntAt('study_safe').type('x safe', 'invnetory').text).toContain('carrying nothing');
  });

  test('cannot be opened from another room', () => {
    const hunt = newHunt();
    expect(hunt.type('742').outcome).toBe('refused');
    expect(hunt.run.unlocked).toEqual([]);
  });
});

describe('keys', () => {
  test('a drawer says where its key is, and opens to that key alone', () => {
    const hunt = huntAt('desk');
    const { clue } = content.containers.get(hunt.run.hiddenIn.copper_key);
    expect(hunt.type('open drawer').text).toContain(clue);
    hunt.run.places.iron_key = 'bag';
    expect(hunt.type('unlock desk with iron key').text).toContain('does not fit');
    hunt.run.places.copper_key = 'bag';
    expect(hunt.type('open drawer').text).toContain('copper key opens the desk');
    expect(hunt.has('iron_key')).toBe(true);
  });

  test('a spare opens any one keyhole, and is kept back when the right key is at hand', () => {
    const hunt = huntAt('desk');
    Object.assign(hunt.run.places, { rusty_key: 'bag', copper_key: 'bag' });
    hunt.type('open desk');
    hunt.run.room = 'LANDING';
    hunt.type('unlock nursery door');
    expect(hunt.type('unlock hatch').outcome).toBe('refused');
    expect(hunt.run.unlocked).toEqual(['desk', 'nursery_door']);
  });

  test.each([
    ['easy', 2],
    ['normal', 1],
    ['hard', 0],
    ['nightmare', 0],
  ])('%s has %i spare', (difficulty, count) => {
    const placed = Object.keys(newHunt({ difficulty }).run.foundIn);
    expect(placed.filter((id) => content.items.get(id).spareKey)).toHaveLength(count);
  });
});

describe('hidden compartments', () => {
  const hideStash = () => {
    const hunt = huntAt('fireplace');
    hunt.run.places.secret_stash = 'container:fireplace';
    return hunt;
  };

  test('examining gives only a tell', () => {
    const hunt = hideStash();
    const { text } = hunt.type('x fireplace');
    expect(text).toContain('One brick is cleaner');
    expect(text).not.toContain('stash');
    expect(hunt.type('take stash').outcome).toBe('refused');
  });

  test.each(['search fireplace', 'search room', 'search', 'look in fireplace', 'pull brick'])(
    '%j finds what is there, in three seconds',
    (command) => {
      const hunt = hideStash();
      expect(hunt.type(command).text).toContain('secret stash');
      expect(hunt.view().secondsLeft).toBe(597);
      expect(hunt.type('take stash').text).toContain('500 points');
    },
  );

  test('opening a book reads it', () => {
    expect(huntAt('bed').type('open diary').text).toContain('Monday: haunted');
  });

  test('the diary says where the secret stash is', () => {
    const hunt = newHunt();
    const { clue } = content.containers.get(hunt.run.hiddenIn.secret_stash);
    expect(readIn(hunt, 'BEDROOM', 'diary')).toContain(clue);
  });
});

describe('riddles', () => {
  const CLAPPING = 'What has hands but cannot clap?';
  const seed = SEEDS.find((seed) => newHunt({ seed }).run.secrets.hatbox.pieces[0] === CLAPPING);
  const asked = () => {
    const hunt = huntAt('hatbox', { seed });
    expect(hunt.type('open hatbox').text).toContain(CLAPPING);
    return hunt;
  };

  test.each([
    'clock',
    'A CLOCK!',
    'clocks',
    'say “clock”',
    'answer clock',
    'I think it’s a clock',
    'is it a watch?',
    'say clock to the hat',
    'tell hat clock',
    'clokc',
    'say wacth',
    'granfather clock',
  ])('%j answers what has hands but cannot clap', (command) => {
    const hunt = asked();
    hunt.type(command);
    expect(isOpen(hunt, 'hatbox')).toBe(true);
  });

  test.each(['say penguin', 'penguin', 'a snowman', 'piano'])('%j is wrong', (command) => {
    expect(asked().type(command).text).toContain('The hat laughs');
  });

  test.each(['look', 'x trunk', 'i', 'x trnuk'])('%j is no guess', (command) => {
    const hunt = asked();
    expect(hunt.type(command).outcome).toBe('done');
    expect(hunt.view().secondsLeft).toBe(600);
  });

  test.each([
    'repeat riddle',
    'repeat the question',
    'what was the riddle?',
    'say that again',
    'ask the hat to repeat the riddle',
    'pardon?',
    'I don’t know',
    'idk',
    'I’m not sure',
    'I have no idea',
    'tell me the answer',
  ])('%j has it asked again, for nothing', (command) => {
    const hunt = asked();
    expect(hunt.type(command).text).toContain(CLAPPING);
    expect(hunt.view().secondsLeft).toBe(600);
  });

  test.each([
    ['hnit', 'Did you mean hint?'],
    ['dwon', 'Did you mean down?'],
    ['invetory', 'Did you mean inventory?'],
    ['wiggle the lid', 'I don’t know the word “wiggle”'],
  ])('the slip %j is neither charged for nor acted on', (command, reply) => {
    const hunt = asked();
    expect(hunt.type(command).text).toContain(reply);
    expect(hunt.view().secondsLeft).toBe(600);
  });

  test('none takes an answer before it has been asked', () => {
    const hunt = huntAt('hatbox', { seed });
    hunt.type('say clock');
    expect(isOpen(hunt, 'hatbox')).toBe(false);
  });

  test('every listed answer to every riddle is accepted bare', () => {
    for (const { id, name, lock } of content.containers.values()) {
      for (const { answers } of lock?.riddles ?? []) {
        for (const answer of answers) {
          const hunt = huntAt(id);
          hunt.run.secrets[id].answers = answers;
          hunt.type(`x ${name}`, answer);
          expect(isOpen(hunt, id), answer).toBe(true);
        }
      }
    }
  });
});

describe('combinations in pieces', () => {
  test('a sum', () => {
    const hunt = huntAt('biscuit_tin');
    const [eggs] = readIn(hunt, 'KITCHEN', 'recipe').match(/\d+/);
    const [peas] = readIn(hunt, 'DINING-ROOM', 'peas').match(/\d+/);
    expect(hunt.type(eggs).outcome).toBe('refused');
    expect(hunt.type(String(Number(eggs) + Number(peas))).text).toContain('Almond Joy');
  });

  test('a date', () => {
    const hunt = huntAt('trunk');
    const [, event] = hunt.type('x trunk').text.match(/year of (.+?)\./);
    hunt.type(readIn(hunt, 'DINING-ROOM', 'plates').match(`${event}, (\\d+)`)[1]);
    expect(isOpen(hunt, 'trunk')).toBe(true);
  });

  test.each([
    '1 2 3',
    '1, 2, 3',
    '1, 2 and 3',
    'press 1 2 3',
    '1 then 2 then 3',
    'say 1-2-3',
    'press 1. push the 2 button. 3',
  ])('colours, typed as %j and only in order', (form) => {
    const hunt = huntAt('toy_chest');
    const colours = [
      readIn(hunt, 'MUSIC-ROOM', 'saint').match(/all in (\w+)/)[1],
      readIn(hunt, 'LANDING', 'balloon').match(/(\w+) balloon/)[1],
      readIn(hunt, 'NURSERY', 'blocks').match(/pile is (\w+)/)[1],
    ];
    const typed = (list) => form.replace(/\d/g, (place) => list[place - 1]);
    expect(hunt.type(typed(colours.toReversed())).text).toContain('raspberry');
    hunt.type(typed(colours));
    expect(isOpen(hunt, 'toy_chest')).toBe(true);
  });

  test('a password', () => {
    const hunt = huntAt('crate');
    const words = [
      readIn(hunt, 'GARDEN', 'goldfish'),
      readIn(hunt, 'STUDY', 'calendar'),
      readIn(hunt, 'BEDROOM', 'diary'),
    ].map((text) => text.match(/word (?:was|is) (\w+)/)[1]);
    expect(hunt.type(`say ${words[0]}`).text).toContain('waits for the rest');
    expect(hunt.type(`say ${words.join(' ')}`).text).toContain('king-size Snickers');
  });
});

describe('the seed', () => {
  const runs = SEEDS.map((seed) => newHunt({ seed }).run);
  const varieties = (read) => new Set(runs.map(read)).size;

  test('changes every answer but the safe’s, and where every key and list item is', () => {
    for (const id of Object.keys(runs[0].secrets)) {
      const answers = varieties(({ secrets }) => secrets[id].answers[0]);
      expect(answers > 1, id).toBe(id !== 'study_safe');
    }
    for (const id of [...runs[0].list, 'brass_key', 'iron_key', 'silver_key', 'skeleton_key']) {
      expect(varieties(({ places }) => places[id])).toBeGreaterThan(1);
    }
  });

  test('places chance candy about half the time, and about 25 candies in all', () => {
    const candy = [...content.items.values()].filter(({ size }) => size);
    const mean = (items) =>
      runs.flatMap(({ foundIn }) => items.filter(({ id }) => id in foundIn)).length / runs.length;
    const chancy = candy.filter(({ byChance }) => byChance);
    expect(mean(chancy) / chancy.length).toBeCloseTo(0.5, 0.8);
    expect(mean(candy)).toBeCloseTo(25, -0.6);
  });

  test('draws a daily list of five, each with a clue', () => {
    const hunts = SEEDS.map((seed) => newHunt({ seed, drawList: true }));
    expect(new Set(hunts.map(({ run }) => run.list.join())).size).toBe(SEEDS.length);
    for (const hunt of hunts) {
      expect(new Set(hunt.run.list).size).toBe(5);
      const { text } = hunt.type('list');
      for (const id of hunt.run.list) {
        expect(text).toContain(content.containers.get(hunt.run.hiddenIn[id]).clue);
      }
    }
  });
});

test.each(content.house.eggs)('the hint to “$title” finds it, once', ({ id, room, hint }) => {
  const hunt = newHunt();
  hunt.run.room = room;
  expect(hunt.type(hint).text).toContain('Easter egg 1 of');
  hunt.type(hint);
  expect(hunt.run.eggs).toEqual([id]);
});
