import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solutionOf, startHunt } from '../support/hunter.ts';
import { startPortal } from '../support/portal.ts';
import { sweep } from '../support/sweep.ts';
import { HTMX } from '../support/visitor.ts';

const REGIONS =
  `status picture list tally bag objectives outfit choices power-ups finds exits things
  flashlight warmth sheet slots plan plan-words`
    .split(/\s+/)
    .map((id) => `#${id}`);
const HOUSES = ['radley', 'random', 'christmas', 'chapter-1'];
const ASIDES = ['undo', 'undo', 'save a', 'load a', 'drop all', 'take all', 'pause', 'restart'];

const targetsIn = ({ $ }) => [...$('hx-partial')].map(({ attribs }) => attribs['hx-target']);

/** In one walk of the page, since a search for each would take most of this file's time. */
function regionsIn($) {
  const withIds = $('[id]').toArray();
  return REGIONS.map((region) =>
    $.html(withIds.filter(({ attribs }) => `#${attribs.id}` === region)).replace(
      /name="stamp" value=".*?"/g,
      '',
    ),
  );
}

/** A page that asks and swaps as its script does. */
async function openTab({ visitor, path, page }) {
  const $ = await page();
  let shown = '';
  const after = () => $('#transcript > :last-child').attr('data-number');
  const headers = () => ({ ...HTMX, 'curfew-shown': shown });
  const tab = {
    $,
    ask: (resource, fields) =>
      visitor.post(`${path}/${resource}`, { ...fields, after: after() }, headers()),
    poll: () =>
      visitor.get(
        `${path}/changes?status=${$('#status').attr('data-status')}&after=${after()}`,
        headers(),
      ),
    swap(answer) {
      expect(answer.status).toBe(200);
      const swaps = [...answer.$('hx-partial')].map((partial) => ({
        target: $(partial.attribs['hx-target']),
        style: partial.attribs['hx-swap'],
        html: answer.$(partial).html(),
      }));
      for (const { target, style, html } of swaps) {
        expect(target.length).toBeGreaterThan(0);
        if (style === 'delete') target.remove();
        else if (style === 'beforeend') target.append(html);
        else if (style === 'beforebegin') target.before(html);
        else target.replaceWith(html);
      }
      shown = answer.headers['curfew-shown'] ?? '';
      return answer;
    },
    type: async (command) => tab.swap(await tab.ask('commands', { command })),
  };
  return tab;
}

const choice = fc.noBias(fc.nat(9999));
const steps = fc.array(
  fc.record({ kind: choice, move: choice, mishap: choice, ms: fc.constantFrom(0, 0, 900, 4000) }),
  { minLength: 70, maxLength: 70 },
);

test.for(sweep(40, 3))(
  'a page that swaps in each answer is as a fresh one (seed %i)',
  async (seed) => {
    const portal = await startPortal();
    const house = HOUSES[seed % HOUSES.length];
    const hunt = await startHunt(portal, { house, ...(house === 'chapter-1' ? {} : { seed }) });
    const tabs = [await openTab(hunt), await openTab(hunt)];
    const [walk] = fc.sample(steps, { seed, numRuns: 1 });

    for (const [index, { kind, move, mishap, ms }] of walk.entries()) {
      const tab = tabs[mishap % 7 === 0 ? 1 : 0];
      const buttons = ['#exits', '#exits', '#finds', '[data-verb=1]', '#things', '#plan']
        .map((row) => [...tab.$(`${row} [name=command]`)].map(({ attribs }) => attribs.value))
        .filter((commands) => commands.length > 0);
      const moves = [...buttons, ASIDES][kind % (buttons.length + 1)];
      const fields = { command: moves[move % moves.length], nonce: `n${index}` };

      portal.clock.advance(ms);
      tab.$('[role=timer]').text('counted down');
      if (mishap % 11 === 0) await tab.ask('commands', fields);
      if (index === 50) await portal.restart();
      const polled = mishap % 5 === 0 ? await tab.poll() : undefined;
      tab.swap(polled?.status === 200 ? polled : await tab.ask('commands', fields));
      expect(regionsIn(tab.$), fields.command).toEqual(regionsIn(await hunt.page()));
    }
  },
);

test('through a whole hunt the median answer is under 4 KB, and the ending arrives', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal, { seed: '7' });
  const tab = await openTab(hunt);
  const sizes = [];
  for (const command of solutionOf(portal, hunt.path)) {
    sizes.push(Buffer.byteLength((await tab.type(command)).html));
  }
  expect(sizes.sort((a, b) => a - b)[sizes.length >> 1]).toBeLessThan(4000);
  expect(tab.$('#ending')).toHaveLength(1);
  expect(regionsIn(tab.$)).toEqual(regionsIn(await hunt.page()));
});

test('a command that changes nothing gets its reply and the clock', async () => {
  const tab = await openTab(await startHunt(await startPortal()));
  await tab.type('look');
  expect(targetsIn(await tab.type('look'))).toEqual(['#clock', '#transcript']);
});

test('every region goes to a request with no token, a used one, or another run’s', async () => {
  const portal = await startPortal();
  const hunt = await startHunt(portal);
  const other = await startHunt(portal, {}, hunt.visitor);
  const look = ({ path }, token) =>
    hunt.visitor.post(`${path}/commands`, { command: 'look' }, { ...HTMX, 'curfew-shown': token });
  const everything = [...REGIONS, '#transcript'];

  const plain = await hunt.send('commands', { command: 'look' });
  expect(targetsIn(plain)).toEqual(everything);
  expect(plain.headers).not.toHaveProperty('curfew-shown');

  const token = (await look(hunt, '')).headers['curfew-shown'];
  expect(targetsIn(await look(other, token))).toEqual(everything);
  expect(targetsIn(await look(hunt, token))).toHaveLength(2);
  expect(targetsIn(await look(hunt, token))).toEqual(everything);
});
