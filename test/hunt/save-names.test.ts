import { expect, test } from 'vitest';
import { startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';

const lastReply = ($) => $('#transcript [data-outcome]').last().text();
const namesIn = (portal) =>
  portal.query('SELECT name FROM hunt_saves ORDER BY id').map(({ name }) => name);

test.each(['A', 'Game 1', 'to do', 'v1.2', 'batteries', 'one', '🎃', 'maybe', 'no'])(
  'a save called “%s” keeps its name, and is loaded and deleted in every way',
  async (name) => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    await hunt.type(`save other. take all and save ${name}`);
    expect(namesIn(portal)).toEqual(['other', name]);
    const loaded = `Loaded “${name}”`;
    expect(lastReply(await hunt.type(`load ${name}`))).toContain(loaded);
    await hunt.type('load');
    const $ = await hunt.type(name);
    expect(lastReply($)).toContain(loaded);
    expect(lastReply(await hunt.type($('#slots [value^=load]').last().attr('value')))).toContain(
      loaded,
    );

    expect(lastReply(await hunt.type(`delete ${name}`))).toContain('for good?');
    await hunt.type('yes');
    expect(namesIn(portal)).toEqual(['other']);
    await hunt.visitor.submit(`${hunt.path}/saves`, { name });
    expect(namesIn(portal)).toEqual(['other', name]);
    const front = (await hunt.visitor.get('/hunt')).$;
    await hunt.visitor.submit(front('#saves [formaction]').last().attr('formaction'));
    expect(namesIn(portal)).toEqual(['other']);
  },
);

test.each(['ok. go home', 'why?', 'now and then', '"A" as "B"', 'my game', 'hi, please'])(
  'the form keeps the name “%s”, and none of it runs as a command',
  async (name) => {
    const portal = await startPortal();
    const hunt = await startHunt(portal);
    const { $ } = await hunt.visitor.submit(`${hunt.path}/saves`, { name });
    expect(namesIn(portal)).toEqual([name]);
    const button = $('#slots [value^=load]').attr('value');
    expect(lastReply(await hunt.type(button))).toContain(`Loaded “${name}”`);
  },
);

test('a save that an earlier release renamed is found by what was typed', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('save 1');
  for (const typed of ['one', 'Game 1', 'slot 1']) {
    expect(lastReply(await hunt.type(`load ${typed}`))).toContain('Loaded “1”');
  }
});

test('saving leaves a paused hunt paused, and one that must ask is paused again', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  await hunt.type('pause');
  await hunt.visitor.submit(`${hunt.path}/saves`, { name: 'tea' });
  expect([await hunt.status(), namesIn(portal)]).toEqual(['paused', ['tea']]);
  for (const answer of ['yes', 'no']) {
    expect(lastReply(await hunt.type('save tea'))).toContain('Replace it?');
    await hunt.type(answer);
    expect(await hunt.status()).toBe('paused');
  }
  await hunt.type('save supper. north');
  expect(await hunt.status()).toBe('running');
});
