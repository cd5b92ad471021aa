/** Reads JSON as people save it: with a byte order mark, comments or trailing commas. */
import { findNodeAtLocation, parse, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { Refusal } from '../../../platform/refusal.ts';
import type { Problem } from '../rules/index.ts';

const OPTIONS = { allowTrailingComma: true };
const MAX_DEPTH = 16;
const MAX_VALUES = 30_000;

const FAULTS: Record<string, string> = {
  CommaExpected: 'a comma is missing',
  ColonExpected: 'a colon is missing',
  ValueExpected: 'a value is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'there is more after the end of the house',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfComment: 'a comment never ends',
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidCharacter: 'a tab inside quotes must be written \\t',
};

export function textFrom(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('invalid', 'The file is not UTF-8 text. Save it again with that encoding.');
  }
}

/** Stops at the first mistake, and names its line. */
export function parseJson(text: string): unknown {
  const open: Set<string>[] = [];
  let values = 0;
  const refuse = (line: number, fault: string): never => {
    throw new Refusal('invalid', `Line ${line + 1}: ${fault}.`);
  };
  const count = (line: number): void => {
    if (++values > MAX_VALUES) refuse(line, 'the file holds far more than a house can');
  };
  const begin = (_offset: number, _length: number, line: number): void => {
    count(line);
    if (open.push(new Set()) > MAX_DEPTH) refuse(line, 'brackets are nested too deeply');
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: (_value, _offset, _length, line) => count(line),
      onObjectProperty(key, _offset, _length, line) {
        const quoted = `“${key.slice(0, 40)}”`;
        if (key in Object.prototype) refuse(line, `${quoted} cannot be used as a label`);
        if (open.at(-1)?.has(key)) refuse(line, `${quoted} is given twice`);
        open.at(-1)?.add(key);
      },
      onError(code, offset, length, line) {
        const found = text.slice(offset, offset + Math.min(length, 20));
        const stray = `${found} is not JSON, in which text needs straight double quotes`;
        refuse(line, FAULTS[printParseErrorCode(code)] ?? stray);
      },
    },
    OPTIONS,
  );
  return parse(text, [], OPTIONS);
}

/** The line of each field, or of the nearest above it that is there. */
export function linesOf(text: string, paths: readonly Problem['path'][]): number[] {
  const root = parseTree(text, [], OPTIONS);
  return paths.map((path) => {
    let node = root;
    for (const key of path) {
      const next =
        node && findNodeAtLocation(node, [node.type === 'array' ? Number(key) : String(key)]);
      if (!next) break;
      node = next;
    }
    return text.slice(0, node?.offset).split(/\r\n?|\n/).length;
  });
}
