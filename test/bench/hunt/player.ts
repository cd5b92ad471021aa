import { randomUUID } from 'node:crypto';
import { Client } from 'undici';
import { solve } from '../../hunt/rules/solver.ts';
import { newHunt } from '../../hunt/rules/support.ts';

const ASIDES = ['i', 'examine me', 'serach', 'hint', 'drop all then take all', 'xyzzy', 'undo'];
const ASIDE_EVERY = 8;

/**
 * What a newcomer types to complete this seed's list, among slips, chains, hints and undos. The
 * solver sees what each of those does, and so cannot be led astray by one.
 */
export function commandsFor(seed: number): string[] {
  const hunt = newHunt({ seed, untimed: true });
  const typed: string[] = [];
  function type(...commands: string[]): void {
    hunt.type(...commands);
    typed.push(...commands);
  }
  let count = 0;
  for (const command of solve(hunt.view, { newcomer: true })) {
    if (command === 'go home') return typed;
    const aside = ASIDES[(seed + count / ASIDE_EVERY) % ASIDES.length];
    if (count++ % ASIDE_EVERY === 0) {
      const history = hunt.run.undo;
      type(aside === 'undo' ? command : aside);
      // After a command that changed nothing, an undo would take back one that the solver relies on.
      if (aside === 'undo' && hunt.run.undo !== history) type(aside);
    }
    type(command);
  }
  throw new Error(`Seed ${seed} ended before its list was complete`);
}

/** One browser on one keep-alive connection, posting as the hunt's page does. */
export class Player {
  readonly #client: Client;
  readonly #headers: Record<string, string>;

  constructor(origin: string) {
    this.#client = new Client(origin);
    this.#headers = {
      origin,
      'content-type': 'application/x-www-form-urlencoded',
      'hx-request': 'true',
      'sec-fetch-site': 'same-origin',
    };
  }

  /** Returns a function that types a command, and gives the answer. */
  async start(seed: number): Promise<(command: string) => Promise<Buffer>> {
    const fields = { difficulty: 'normal', seed: String(seed), untimed: 'true' };
    const { headers } = await this.#post('/hunt/runs', fields);
    this.#headers.cookie ??= String(headers['set-cookie']).split(';')[0];
    const path = `${headers['hx-redirect']}/commands`;
    let after = '1';
    let shown = '';
    return async (command) => {
      const { html, headers } = await this.#post(
        path,
        { command, nonce: randomUUID(), after },
        shown,
      );
      shown = String(headers['curfew-shown'] ?? '');
      const at = html.lastIndexOf('data-number="');
      if (at < 0) throw new Error(`"${command}" got no reply`);
      after = html.toString('latin1', at, at + 30).match(/\d+/)[0];
      return html;
    };
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #post(path: string, fields: Record<string, string>, shown = '') {
    const { statusCode, headers, body } = await this.#client.request({
      method: 'POST',
      path,
      headers: { ...this.#headers, 'curfew-shown': shown },
      body: String(new URLSearchParams(fields)),
    });
    const html = Buffer.from(await body.arrayBuffer());
    if (statusCode !== 200) throw new Error(`${path} answered ${statusCode}`);
    return { headers, html };
  }
}
