/** A name as people search for it: without case, accents, curled quotes or stray spaces. */
export function foldName(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}
