import { between, pick, shuffled } from '../../server/games/kit/random.ts';
import { NODES } from './arcade.ts';

/** A node is given up after 5 to 7 s of silence, and a page gives a socket up after 6 to 8 s. */
const BRIEFLY = [300, 2500];
const TO_THE_LIMIT = [4500, 7000];
const PAST_THE_LIMIT = [8000, 9000];
const REDIS_AWAY = [0, 2000];

const ends = {
  portal: (signal) => (arcade) => arcade.endPortal(signal),
  node: (signal) => (arcade, random) => arcade.endNode(pick(random, NODES), signal),
  nodes: (signal) => (arcade) => Promise.all(NODES.map((node) => arcade.endNode(node, signal))),
  /** It comes back empty. */
  redis: (signal) => async (arcade, random) => {
    const awayMs = between(random, ...REDIS_AWAY);
    await arcade.redis.kill(signal);
    await arcade.sleep(awayMs);
    await arcade.redis.restart();
  },
  arenaProcess: (arcade) => arcade.killArenaProcess(),
};

const freezerOf = ({ child }) => ({
  freeze: () => child.kill('SIGSTOP'),
  thaw: () => child.kill('SIGCONT'),
});

const FREEZERS = {
  portal: ({ portal }) => freezerOf(portal),
  node: ({ nodes }, random) => freezerOf(pick(random, nodes)),
  redis: ({ redis }) => redis,
};

const freezes = (part, span) => async (arcade, random) => {
  const { freeze, thaw } = FREEZERS[part](arcade, random);
  freeze();
  await arcade.sleep(between(random, ...span)).finally(thaw);
};

/** `strikes` are made together. One that is `local` first has play moved to the portal's own process. */
const fault = (name, ...strikes) => ({ name, strikes });
const local = (...what) => ({ ...fault(...what), isLocal: true });

/**
 * A node never dies while Redis is away: its checkpoints could not have left it, so its matches
 * would go back to when Redis went.
 */
const FAULTS = [
  fault('kill the portal', ends.portal('SIGKILL')),
  fault('kill a node', ends.node('SIGKILL')),
  fault('freeze a node briefly', freezes('node', BRIEFLY)),
  fault('kill Redis', ends.redis('SIGKILL')),
  fault('stop the portal', ends.portal('SIGTERM')),
  fault('stop a node', ends.node('SIGTERM')),
  fault('stop Redis', ends.redis('SIGTERM')),
  fault('freeze the portal briefly', freezes('portal', BRIEFLY)),
  fault('freeze Redis briefly', freezes('redis', BRIEFLY)),
  fault('freeze a node to its limit', freezes('node', TO_THE_LIMIT)),
  fault('freeze a node for long', freezes('node', PAST_THE_LIMIT)),
  fault('freeze the portal for long', freezes('portal', PAST_THE_LIMIT)),
  fault('freeze Redis for long', freezes('redis', PAST_THE_LIMIT)),
  fault('kill the portal and a node', ends.portal('SIGKILL'), ends.node('SIGKILL')),
  fault('kill the portal and Redis', ends.portal('SIGKILL'), ends.redis('SIGKILL')),
  fault('stop the portal and every node', ends.portal('SIGTERM'), ends.nodes('SIGTERM')),
  local('kill the arena process', ends.arenaProcess),
  local('kill the portal and its arena process', ends.arenaProcess, ends.portal('SIGKILL')),
];

export const stopNodes = ends.nodes('SIGTERM');

/** Every kind once, in order, and then in shuffled rounds. */
export function dealFaults(count, random) {
  const dealt = [...FAULTS];
  while (dealt.length < count) dealt.push(...shuffled(random, FAULTS));
  return dealt.slice(0, count);
}
