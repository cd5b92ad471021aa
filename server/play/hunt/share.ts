import type { EndingView, HuntView } from '../../games/hunt/index.ts';

/** Names no candy and no room, and does not even say which of the list were found. */
export function resultToShare({ daily, list }: HuntView, ending: EndingView, link: string): string {
  const ticked = list.filter(({ found }) => found).length;
  return [
    `Curfew Arcade daily hunt, ${daily}`,
    `${'●'.repeat(ticked)}${'○'.repeat(list.length - ticked)} ${ending.title}`,
    `${ending.total.toLocaleString('en')} points`,
    link,
  ].join('\n');
}
