import { expect, test } from 'vitest';
import { SCENES } from './scenes.ts';
import { newHunt } from './support.ts';

/** The reply, less any note on how a word was read. */
function replyTo(scene, lines) {
  const { outcome, text } = SCENES[scene]().type(...lines.split(' >> '));
  return { outcome, text: text.replace(/^(\(Reading .*?\)\s*)+/, '') };
}

test.each([
  ['street', 'Go North.', 'n'],
  ['street', 'Open the mailbox. Take the note.', 'open mailbox then take note'],
  ['street', 'Take two Milky Ways.', 'take 2 milky ways'],
  ['street', 'n >> Go two the street.', 'n >> go to street'],
  ['street', 'n >> Go too the street.', 'n >> go to street'],
  ['street', 'n >> go 2 the street', 'n >> go to street'],
  ['foyer', 'Go two the kitchen.', 'go to kitchen'],
  ['street', 'Look inn the mailbox.', 'look in mailbox'],
  ['street', 'Cheque the male box.', 'check mailbox'],
  ['street', 'Reed the list.', 'read list'],
  ['street', 'Weight.', 'wait'],
  ['street', 'Search fore the male box.', 'search for the mailbox'],
  ['street', 'open mailbox >> Clothes the mailbox.', 'open mailbox >> close mailbox'],
  ['foyer', 'Climb the stares.', 'climb stairs'],
  ['street', 'x milky way >> Two.', 'x milky way >> 2'],
  ['street', 'x milky way >> Number one.', 'x milky way >> 1'],
  ['street', 'x milky way >> Won.', 'x milky way >> 1'],
  ['street', 'x milky way >> Too.', 'x milky way >> 2'],
  ['study', 'Seven four two.', '742'],
  ['study', 'Seven for two.', '742'],
  ['study', '7 4 to', '742'],
  ['study', '7:42', '742'],
  ['study', 'Seven forty-two.', '742'],
  ['study', 'Seven hundred and forty-two.', '742'],
  ['study', 'Open the safe with seven for too.', 'open safe with 742'],
  ['study', 'Set the dial to seven four two.', 'set dial to 742'],
])('in the %s, “%s” is “%s”', (scene, dictated, typed) => {
  const expected = replyTo(scene, typed);
  expect(expected.outcome).toBe('done');
  expect(replyTo(scene, dictated)).toEqual(expected);
});

test('a word taken for one that sounds the same is shown, and loses nothing unasked', () => {
  expect(newHunt().type('reed the list').text).toContain('(Reading “reed” as “read”.)');
  const hunt = SCENES.rat();
  hunt.type('Give the warhead too the rat.');
  expect(hunt.has('warheads_mini')).toBe(true);
  hunt.type('Yes.');
  expect(hunt.has('warheads_mini')).toBe(false);
});
