import { Replay } from '../../../server/games/lights-out/rules/replay/replay.ts';

export async function loadReplay(path: string): Promise<Replay> {
  const { ok, status, body } = await fetch(path);
  if (!ok || !body) throw new Error(`${path} answered ${status}`);
  const tape = new Response(body.pipeThrough(new DecompressionStream('gzip')));
  return new Replay(new Uint8Array(await tape.arrayBuffer()));
}
