import { describe, expect, test } from 'vitest';
import { huntIn } from './standing.ts';
import { content, newHunt, textOf } from './support.ts';

describe('the clock', () => {
  test.each([
    ['n', 598],
    ['sneak n', 595],
    ['run n', 600],
    ['x mailbox', 600],
    ['qqqq', 600],
    ['w', 600],
  ])('%j leaves %i seconds', (command, seconds) => {
    const hunt = newHunt();
    hunt.type(command);
    expect(hunt.view().secondsLeft).toBe(seconds);
  });

  test('warns twice, then ends the run for good', () => {
    const hunt = newHunt();
    hunt.wait(86_400);
    expect(hunt.run.transcript.slice(-3).map(textOf).join()).toMatch(/One minute.*Thirty.*strikes/);
    expect(hunt.view()).toMatchObject({ secondsLeft: 0, ending: { outcome: 'empty-handed' } });
    expect(hunt.type('take all').outcome).toBe('refused');
  });

  test('a pause stops it and hides the room, until any command', () => {
    const hunt = newHunt();
    hunt.type('pause');
    hunt.wait(100);
    expect(hunt.view()).toMatchObject({ secondsLeft: 600, room: { description: [], things: [] } });
    hunt.type('i');
    hunt.wait(1);
    expect(hunt.view()).toMatchObject({ secondsLeft: 599, paused: false });
  });
});

describe('things', () => {
  test('a locked door tells where its key is, and the key opens it unasked', () => {
    const hunt = newHunt();
    const { name, clue } = content.containers.get(hunt.run.hiddenIn.brass_key);
    expect(hunt.type('n', 'n')).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining(clue),
    });
    hunt.type(`x ${name}`, 'take it', 'n');
    expect(hunt.run.room).toBe('FOYER');
  });

  test('closing a container hides what is in it', () => {
    const hunt = newHunt();
    expect(hunt.type('open mailbox', 'close it', 'take note').outcome).toBe('refused');
  });

  test.each(['open mailbox', 'look in mailbox', 'open all'])(
    'after %s, "take it" takes the find',
    (command) => {
      const hunt = newHunt();
      hunt.type(command, 'take it');
      expect(hunt.view().inventory.map(({ id }) => id)).toEqual(['note']);
    },
  );

  test.each(['read', 'examine', 'eat'])('after lifting a lid, "%s it" means the find', (verb) => {
    const replyTo = (noun) => newHunt().type('open mailbox', `${verb} ${noun}`).text;
    expect(replyTo('it')).toBe(replyTo('note'));
    expect(replyTo('it')).not.toBe(replyTo('mailbox'));
  });

  test('"open all" lifts every lid but those excepted, and says when none is left', () => {
    const hunt = huntIn('KITCHEN');
    const shut = () =>
      hunt
        .view()
        .verbs.find(({ verb }) => verb === 'open')
        .choices.map(({ label }) => label);
    hunt.type('open everything except the oven');
    expect(shut()).toContain('oven');
    expect(shut()).not.toContain('cabinet');
    expect(newHunt().type('open all', 'open all').text).toBe('You see nothing that is shut.');
  });

  test.each([
    ['PANTRY', 'turn on the light', 'nothing to make a light with'],
    ['KITCHEN', 'turn on tap', 'drips upwards'],
    ['FRONT-PORCH', 'look in the window', 'curtains'],
  ])('in %s, "%s" has an answer', (room, command, answer) => {
    expect(huntIn(room).type(command).text).toContain(answer);
  });

  test('dropping and retaking gains nothing', () => {
    const hunt = newHunt();
    hunt.type('take all', 'drop all', 'take all');
    expect(hunt.view().score).toBe(45);
  });

  test('you can carry fifteen things, until you have the pillowcase', () => {
    const hunt = newHunt();
    for (const id of Object.keys(hunt.run.places).slice(0, 20))
      hunt.run.places[id] = 'room:STREET-01';
    hunt.type('take all except pillowcase');
    expect(hunt.view().inventory).toHaveLength(15);
    hunt.type('take pillowcase', 'take all');
    expect(hunt.view().inventory).toHaveLength(20);
    expect(hunt.type('drop pillowcase').outcome).toBe('refused');
  });
});

test.each([
  ['take all. take all', 'You see nothing to take'],
  ['take all from mailbox. take all from mailbox', 'You see nothing to take'],
  ['drop all', 'You are not carrying anything'],
  ['take hersheys. drop all except hersheys', 'That leaves nothing'],
])('"%s" says why "all" came to nothing', (command, reason) => {
  expect(newHunt().type(command)).toMatchObject({
    outcome: 'refused',
    text: expect.stringContaining(reason),
  });
});
