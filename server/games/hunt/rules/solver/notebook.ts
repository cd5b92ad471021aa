/** What the solver has learnt of the seed, from replies and nothing else. */
import { inert } from '../escapes.ts';
import type { Container, Content, Thing } from '../house/content.ts';
import { answerFrom, type CodedLock } from '../house/locks.ts';
import type { Reply } from '../hunt-view.ts';
import { asPattern, piecesIn, plainTextOf, segmentsOf } from '../prose.ts';

const BLANK = /\{(?:clue|piece):([^{}]+)\}/g;

/** A line of the house's text that the seed fills in, as a pattern that reads the blanks back. */
interface Form {
  blanks: string[];
  pattern: RegExp;
}

export interface Source {
  room: string;
  /** What to type there. */
  command: string;
  texts: string[];
}

export type Knowledge = Pick<Notebook, 'read' | 'hidingPlaceOf' | 'unreadFor' | 'answerTo'>;

export class Notebook {
  readonly #content: Content;
  readonly #sources: Source[];
  readonly #forms: Form[];
  /** By an item's id, its clue. By `lock:index`, that piece. */
  readonly #learnt = new Map<string, string>();
  #lastRead = 0;

  constructor(content: Content) {
    this.#content = content;
    this.#sources = [...content.rooms.values()].flatMap(({ id, fixtures }) =>
      fixtures.flatMap((thing) => [
        { room: id, command: `examine ${thing.name}`, texts: textsOf(thing) },
        ...(thing.glow ? [{ room: id, command: 'turn off the lights', texts: [thing.glow] }] : []),
      ]),
    );
    const listLines = [...content.items.values()].map(({ id, name }) => `${name}: {clue:${id}}.`);
    this.#forms = [...this.#sources.flatMap(({ texts }) => texts), ...listLines]
      .flatMap((text) => text.split('\n'))
      .flatMap((text) => formOf(text) ?? []);
  }

  read(transcript: readonly Reply[]): void {
    for (const reply of transcript.filter(({ number }) => number > this.#lastRead)) {
      const text = plainTextOf(reply);
      for (const { blanks, pattern } of this.#forms) {
        const values = pattern.exec(text)?.slice(1) ?? [];
        for (const [index, value] of values.entries()) this.#learnt.set(blanks[index] ?? '', value);
      }
      this.#lastRead = reply.number;
    }
  }

  hidingPlaceOf(item: string): Container | undefined {
    const told = this.#learnt.get(item);
    return [...this.#content.containers.values()].find(({ clue }) => clue && textOf(clue) === told);
  }

  /** The things still to examine before this lock's answer is known. */
  unreadFor(id: string): Source[] {
    const isUnread = (text: string): boolean =>
      piecesIn(text).some(({ lock, index }) => lock === id && !this.#learnt.has(`${id}:${index}`));
    return this.#sources.filter(({ texts }) => texts.some(isUnread));
  }

  answerTo(id: string, lock: CodedLock): string {
    return answerFrom(lock, (index) => inert(this.#learnt.get(`${id}:${index}`) ?? ''));
  }
}

/** All that examining it can show. */
function textsOf(thing: Thing): string[] {
  if (thing.kind === 'door') return [thing.description, thing.lockedMessage];
  const prompt = thing.kind === 'container' ? thing.lock?.prompt : undefined;
  return prompt ? [thing.description, prompt] : [thing.description];
}

function textOf(markup: string): string {
  return segmentsOf(markup)
    .map(({ text }) => text)
    .join('');
}

function formOf(markup: string): Form | undefined {
  const blanks = [...markup.matchAll(BLANK)].map(([, blank = '']) => blank);
  if (blanks.length === 0) return undefined;
  const literals = markup
    .split(BLANK)
    .filter((_, index) => index % 2 === 0)
    .map(textOf);
  const source = literals.map(asPattern).join('(.+?)');
  return { blanks, pattern: new RegExp(`${source}$`, 'im') };
}
