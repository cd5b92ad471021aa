import { describe, expect, test } from 'vitest';
import { limitBrokenBy } from '../../../server/games/hunt/rules/index.ts';
import { content, newHunt } from './support.ts';

const [HERSHEYS, FUN, MINI] = ['hersheys_mini', 'milkyway_fun', 'milkyway_mini'];

describe('on the street', () => {
  test.each([
    [["take hershey's bar"], [HERSHEYS]],
    [['  GRAB   the Hershey’s, please! '], [HERSHEYS]],
    [['pick the hershey bar up'], [HERSHEYS]],
    [['I want to pick up a hershey'], [HERSHEYS]],
    [['tkae hersheis'], [HERSHEYS]],
    [['get fun size milky way'], [FUN]],
    [['get fun-size milkyway'], [FUN]],
    [['get milky way'], []],
    [['get milky way', 'the mini one'], [MINI]],
    [['get milky way', '1'], [FUN]],
    [['get milky way', 'second'], [MINI]],
    [
      ['get milky way', 'both'],
      [FUN, MINI],
    ],
    [['get milky way', 'get hersheys'], [HERSHEYS]],
    [
      ['get hersheys and milky way', 'fun'],
      [HERSHEYS, FUN],
    ],
    [
      ['get mini milky way', 'get milky way'],
      [FUN, MINI],
    ],
    [
      ['get milky way then get hersheys', 'mini'],
      [HERSHEYS, MINI],
    ],
    [['get milky ways'], [FUN, MINI]],
    [
      ['get mini milky way', 'get the other one'],
      [FUN, MINI],
    ],
    [['i take the second milky way'], [MINI]],
    [['get everything'], [HERSHEYS, FUN, MINI]],
    [['get all but milky way'], [HERSHEYS]],
    [['get all except hersheys'], [FUN, MINI]],
    [['get all mini candy'], [HERSHEYS, MINI]],
    [['get hersheys, mini milky way'], [HERSHEYS, MINI]],
    [['examine hersheys', 'get it'], [HERSHEYS]],
    [['get all', 'put them down'], []],
    [['get all', 'drop all except hersheys'], [HERSHEYS]],
    [['open mailbox and take note'], ['note']],
    [['look in mailbox', 'take all from mailbox'], ['note']],
    [['take note'], []],
    [['get hersheys', 'put it in the mailbox'], []],
    [['get qqqq', 'oops hersheys'], [HERSHEYS]],
    [['get', 'hersheys'], [HERSHEYS]],
    [['get mailbox then get hersheys'], []],
  ])('%j leaves you holding %j', (commands, items) => {
    const hunt = newHunt();
    hunt.type(...commands);
    expect(hunt.view().inventory.map(({ id }) => id)).toEqual(items);
  });

  test.each([
    [['N'], 'FRONT-PORCH'],
    [['go inside'], 'FRONT-PORCH'],
    [['enter the house'], 'FRONT-PORCH'],
    [['look north'], 'STREET-01'],
    [['go nroth'], 'FRONT-PORCH'],
    [['sneak north'], 'FRONT-PORCH'],
    [['go to the porch'], 'FRONT-PORCH'],
    [['get milky way', 'n'], 'FRONT-PORCH'],
    [['get hersheys, and then go north'], 'FRONT-PORCH'],
    [['n. s'], 'STREET-01'],
    [['n, s, n'], 'FRONT-PORCH'],
    [['n', 'go back'], 'STREET-01'],
    [['n', 'go back', 'again'], 'FRONT-PORCH'],
    [['n', 'go to street'], 'STREET-01'],
    [['go to attic'], 'STREET-01'],
  ])('%j ends in %s', (commands, room) => {
    const hunt = newHunt();
    hunt.type(...commands);
    expect(hunt.view().room.id).toBe(room);
  });

  const outcomes = {
    done: [
      '',
      'l',
      'i',
      'mailbox',
      'x me',
      'Where am I?',
      'exits',
      'help',
      'smell',
      'listen',
      'wait',
      'who am i',
      'xyzzy',
      'read list',
      'map',
      'score',
      'time',
    ],
    refused: [
      'push mailbox',
      'burn mailbox',
      'take mailbox',
      'west',
      'take piano',
      'drop hersheys',
      'again',
      'oops',
      'take it',
    ],
    question: ['take', 'open', 'put hersheys in', 'go home', 'x milky way'],
    unknown: ['qqqq the mailbox', 'take qqqq', '<img src=x onerror=alert(1)>', 'constructor'],
  };
  test.each(
    Object.entries(outcomes).flatMap(([outcome, lines]) => lines.map((line) => [line, outcome])),
  )('%j is %s', (line, outcome) => expect(newHunt().type(line).outcome).toBe(outcome));
});

test('a repair is owned up to, and never names something unseen', () => {
  expect(newHunt().type('open mialbox').text).toContain('Reading “mialbox” as “mailbox”');
  expect(newHunt().type('take snickrs').text).not.toMatch(/snickers/i);
});

test('typed brackets never become buttons', () => {
  const { paragraphs, echo } = newHunt().type('take [qqqq|go home]');
  expect(echo).toBe('take [qqqq|go home]');
  expect(paragraphs.flat().map(({ command }) => command)).not.toContain('go home');
});

test('200 characters and 20 steps are the limits, and past them nothing happens', () => {
  expect(limitBrokenBy(content.grammar, 'x'.repeat(200))).toBeUndefined();
  expect(limitBrokenBy(content.grammar, 'n. s. '.repeat(10))).toBeUndefined();
  expect(limitBrokenBy(content.grammar, 'x'.repeat(201))).toContain('200');
  expect(limitBrokenBy(content.grammar, 'n. '.repeat(21))).toContain('20 steps');
  for (const line of ['n'.padEnd(201), 'n. '.repeat(21), 'n, '.repeat(21)]) {
    const hunt = newHunt();
    expect(hunt.type(line).outcome).toBe('refused');
    expect(hunt.run.room).toBe('STREET-01');
  }
});
