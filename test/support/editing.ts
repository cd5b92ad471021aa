import { gunzipSync } from 'node:zlib';
import { authorOf } from './authors.ts';
import { HTMX } from './visitor.ts';

/** What a browser would post for the editor's form, untouched. */
function fieldsOn($) {
  const controls = $('#desk').find('input, textarea, select').toArray();
  return controls.flatMap((control) => {
    const { name, type, value = 'on', checked } = control.attribs;
    if (control.name === 'textarea') return [[name, $(control).text().replaceAll('\n', '\r\n')]];
    if (control.name === 'select')
      return [[name, $(control).find('[selected]').attr('value') ?? '']];
    return ['checkbox', 'radio'].includes(type) && checked === undefined ? [] : [[name, value]];
  });
}

/** An author with a draft of this document, who can open it in any number of tabs. */
export async function editing(portal, document) {
  const author = await authorOf(portal, document);
  const { visitor, id } = author;
  const path = `${author.path}/edit`;

  async function open(query = '', { hasScript = false } = {}) {
    const tab = {
      async go(address) {
        const { $, status } = await visitor.get(address.split('#')[0]);
        return Object.assign(tab, { $, status });
      },
      /** Types into fields by name, and presses a button, given its value. */
      async post(typed = {}, press = undefined) {
        const fields = [
          ...fieldsOn(tab.$).filter(([name]) => !(name in typed)),
          ...Object.entries(typed).flatMap(([name, value]) =>
            [value].flat().map((one) => [name, one]),
          ),
          ...(press ? [['press', press]] : []),
        ];
        const { $, status, location, headers } = await visitor.post(
          path,
          fields,
          hasScript ? HTMX : {},
        );
        const next = location ?? headers['hx-redirect'];
        return next ? tab.go(next) : Object.assign(tab, { $, status });
      },
      press(label, typed = {}) {
        const button = tab
          .$('#desk button')
          .toArray()
          .find((button) =>
            (button.attribs['aria-label'] ?? tab.$(button).text()).startsWith(label),
          );
        if (!button) throw new Error(`There is no button called ${label}`);
        return tab.post(typed, button.attribs.value);
      },
      follow: (text) => tab.go(tab.$(`#desk a:contains("${text}")`).attr('href')),
      value: (name) => new Map(fieldsOn(tab.$)).get(name),
      alerts: () => tab.$('#desk [role=alert]').text(),
    };
    return tab.go(`${path}?${new URLSearchParams(query)}`);
  }

  const json = () =>
    gunzipSync(
      portal.query('SELECT document FROM hunt_drafts WHERE id = ?', id)[0].document,
    ).toString();
  return {
    ...author,
    open,
    json,
    house: () => JSON.parse(json()),
    async problems() {
      const { $ } = await visitor.get(`${path}/problems`, HTMX);
      return $('#problems [data-problem]')
        .toArray()
        .map((problem) => ({ text: $(problem).text(), href: $(problem).find('a').attr('href') }));
    },
  };
}
