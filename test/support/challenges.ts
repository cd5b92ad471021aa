import { runAt } from './janitor.ts';

export const idIn = (path) => path.split('/').at(-1);

/** Sends the run at this address on, as its ending's button does. */
export function send(visitor, runPath) {
  return visitor.post('/challenges', { game: runPath.split('/')[1], run: idIn(runPath) });
}

/** Plays a Phack Man challenge, or `/phack-man/runs` or `/phack-man/daily`, to this score. */
export async function playTo(portal, visitor, action, score) {
  const run = runAt(portal, visitor, (await visitor.post(action)).location);
  await run.finish(score);
  return run;
}

/** The address of a new Phack Man challenge. */
export async function challengeFrom(portal, visitor, score, action = '/phack-man/runs') {
  return (await send(visitor, (await playTo(portal, visitor, action, score)).path)).location;
}

export const goHome = (visitor, path) =>
  visitor.submit(`${path}/commands`, { command: 'really go home' });

/** An element's text, without the marks that isolate names. */
export const wordsIn = (element) =>
  element
    .text()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A challenge's rows as [name, score]. */
export async function tableAt(visitor, link) {
  const { $ } = await visitor.get(link);
  return [...$('#head-to-head tbody tr')].map((row) => [
    $(row).find('bdi').text(),
    $(row).find('td').last().text(),
  ]);
}
