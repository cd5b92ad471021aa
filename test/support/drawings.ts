import { readFileSync } from 'node:fs';

/** The outlines of a drawing below static/, by which it is known once a page has inlined it. */
export function outlinesOf(file) {
  return readFileSync(`static/${file}`, 'utf8').match(/ d="[^"]+"/g);
}

export function outlinesIn(element) {
  return element.html().match(/ d="[^"]+"/g);
}
