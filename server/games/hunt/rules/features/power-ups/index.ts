/** Things that lie about the house, and help once each. No hunt needs one to be won. */
import { fork, pick, seedRandom, shuffled } from '../../../../kit/random.ts';
import { type Command, done, type Reaction, type Response, refused } from '../../actions/action.ts';
import { take } from '../../actions/carrying.ts';
import { type Feature, settingsOf } from '../../feature.ts';
import type { Content, Problems, Thing } from '../../house/content.ts';
import { line } from '../../house/lines.ts';
import { soundOf } from '../../house/names.ts';
import type { PowerUpView } from '../../hunt-view.ts';
import { capitalised } from '../../prose.ts';
import type { Game, Run } from '../../run.ts';
import { announce } from '../../transcript.ts';
import { isCarried, move } from '../../world/items.ts';
import { waysFrom } from '../../world/rooms.ts';
import { itemIdOf, POWER_UPS, xRayOf } from './kinds.ts';
import { isActive, KINDS, type Kind } from './settings.ts';

/** A stream of their own, so that switching them on changes nothing else that a seed decides. */
const SALT = 0x90_3e12;
/** The first lies in one of this many rooms nearest to the start, where most players will pass. */
const NEARBY_ROOMS = 2;
const SEARCH_SPEED_UP = 3;
/** What each room skated adds to the lead over a pursuer. */
const SKATING_LEAD_MS = 3000;

const STOCKTAKING = 'power ups';
const USING = ['use', 'turnOn', 'powerUp'];
/** As in "open the safe with the stethoscope". */
const USING_AS_TOOL = ['open', 'unlock', 'powerUp'];

const handle: Reaction = (game, { verb, object, other }) => {
  const tool = kindOf(other);
  if (tool && USING_AS_TOOL.includes(verb)) return use(game, tool, object);
  const kind = kindOf(object);
  if (!kind || !object) return undefined;
  if ([...USING, ...POWER_UPS[kind].verbs].includes(verb)) return use(game, kind, other);
  // A bare “X-ray specs” is their name, and not an order to X-ray them.
  if (verb === 'examine' || (verb === 'xRay' && kind === 'specs'))
    return done(`${object.description}\n${offerOf(game, kind)}`);
  if (verb !== 'take') return undefined;
  const taking = take(game, object, { other });
  return taking.outcome === 'done'
    ? { ...taking, text: `${taking.text} A power-up! ${offerOf(game, kind)}` }
    : taking;
};

export const powerUps: Feature = {
  items: (house) =>
    Object.fromEntries(
      settingsOf(house, 'powerUps').kinds.map((kind) => {
        const { name, words, looks } = POWER_UPS[kind];
        const item = { name, words: `${words} powerup`, description: looks };
        return [itemIdOf(kind), { ...item, picture: pictureOf(kind), start: 'nowhere' }];
      }),
    ),
  supplies: (house) => settingsOf(house, 'powerUps').kinds.map(itemIdOf),
  check: namesAreFree,

  verbs: {
    powerUps: { patterns: ['powerups|powers', 'power ups', 'show|list|check power ups'] },
    powerUp: {
      patterns: [
        'power up',
        'use|activate power up',
        'strap|buckle|lace|slip on|up <object>',
        'listen to|at <object> with|using|through <other>',
      ],
    },
    skate: { patterns: ['skate|rollerskate', 'roller skate', 'speed up', 'go faster'] },
    go: { patterns: ['skate <direction>', 'skate to <room>'] },
    xRay: {
      patterns: ['xray', 'x ray'].flatMap((verb) => [
        verb,
        `${verb} room|here|everything`,
        `${verb} <object>`,
      ]),
    },
  },
  actions: {
    powerUps: takeStock,
    powerUp: useTheOnlyOne,
    skate: (game) => useIfCarried(game, 'skates'),
    xRay: (game) => useIfCarried(game, 'specs'),
  },
  reactions: [handle],
  start: scatter,

  tick(game) {
    const { living, elapsedMs } = game.run;
    for (const kind of KINDS) {
      const { lasts } = POWER_UPS[kind];
      if (!lasts || (living.poweredUntilMs?.[kind] ?? Infinity) > elapsedMs) continue;
      delete living.poweredUntilMs?.[kind];
      announce(game, line(game, lasts.farewell), 'fizzle');
    }
  },

  adjust({ run }, name, value) {
    if (!isActive(run, 'skates')) return undefined;
    if (name === 'walkSeconds' || name === 'sneakSeconds' || name === 'runSeconds') return 0;
    // Rounded up, since a house in which a blind search costs nothing gives its secrets away.
    const isSearch = name === 'searchSeconds' || name === 'blindSearchSeconds';
    return isSearch ? Math.ceil(value / SEARCH_SPEED_UP) : undefined;
  },

  arrive({ run }) {
    const { chase } = run.living;
    if (chase && isActive(run, 'skates')) chase.catchesAtMs += SKATING_LEAD_MS;
    return undefined;
  },

  remark: (game) => (isActive(game.run, 'specs') ? xRayOf(game) : undefined),

  show({ run }, view) {
    view.powerUps = run.ended ? [] : KINDS.flatMap((kind) => viewOf(run, kind) ?? []);
  },
};

function kindOf(thing: Thing | undefined): Kind | undefined {
  return KINDS.find((kind) => thing?.id === itemIdOf(kind));
}

function pictureOf(kind: Kind): string {
  return `power-up-${kind}`;
}

/** They lie in the open, and never where the hunt begins, whose first screen has enough to say. */
function scatter(game: Game): void {
  const { content, run } = game;
  const { kinds, count } = settingsOf(content.house, 'powerUps');
  const random = seedRandom(fork(run.seed, SALT));
  const chosen = shuffled(random, [...new Set(kinds)])
    .filter((kind) => POWER_UPS[kind].suits(game))
    .slice(0, count[run.difficulty]);
  const [, ...everywhere] = waysFrom(content, run.room).keys();
  const [, ...unlocked] = waysFrom(content, run.room, ({ door }) => !door).keys();
  const first = pick(random, unlocked.length > 0 ? unlocked.slice(0, NEARBY_ROOMS) : [run.room]);
  const rooms = [first, ...shuffled(random, everywhere).filter((room) => room !== first)];
  for (const [index, kind] of chosen.slice(0, rooms.length).entries()) {
    move(run, itemIdOf(kind), `room:${rooms[index]}`);
  }
}

function use(game: Game, kind: Kind, target?: Thing): Response {
  const { content, run } = game;
  const powerUp = POWER_UPS[kind];
  const response = powerUp.use(game, target);
  if (response.outcome !== 'done') return response;
  move(run, itemIdOf(kind), 'gone');
  if (powerUp.lasts) {
    const seconds = settingsOf(content.house, 'powerUps')[powerUp.lasts.setting];
    // The house acts on whole seconds, so that is when it wears off.
    const untilMs = (Math.floor(run.elapsedMs / 1000) + seconds) * 1000;
    run.living.poweredUntilMs = { ...run.living.poweredUntilMs, [kind]: untilMs };
  }
  return { ...response, sound: 'powerUp' };
}

function useIfCarried(game: Game, kind: Kind): Response {
  const { run } = game;
  if (isCarried(run, itemIdOf(kind))) return use(game, kind);
  if (isActive(run, kind)) return takeStock(game);
  return refused(`You are not carrying a ${POWER_UPS[kind].name}.`);
}

function useTheOnlyOne(game: Game, { object, other }: Command): Response {
  const thing = other ?? object;
  if (thing) return refused(`The ${thing.name} would be no help like that.`);
  const [only, second] = KINDS.filter((kind) => isCarried(game.run, itemIdOf(kind)));
  return only && !second ? use(game, only) : takeStock(game);
}

function offerOf(game: Game, kind: Kind): string {
  const { name, promise } = POWER_UPS[kind];
  return `${promise(game)} [Use it|use ${name}] when you like.`;
}

function takeStock(game: Game): Response {
  const { run } = game;
  const lines = KINDS.flatMap((kind) => {
    const { name, promise } = POWER_UPS[kind];
    const left = secondsLeftOf(run, kind);
    if (left !== undefined) {
      return `${capitalised(name)}, with ${left} ${left === 1 ? 'second' : 'seconds'} left. ${promise(game)}`;
    }
    return isCarried(run, itemIdOf(kind)) ? `${capitalised(name)}. ${offerOf(game, kind)}` : [];
  });
  return done(lines.join('\n') || 'You have no power-ups. Keep an eye on the floor.');
}

function secondsLeftOf(run: Run, kind: Kind): number | undefined {
  const untilMs = run.living.poweredUntilMs?.[kind];
  return untilMs === undefined ? undefined : Math.ceil((untilMs - run.elapsedMs) / 1000);
}

function viewOf(run: Run, kind: Kind): PowerUpView | undefined {
  const { name, label } = POWER_UPS[kind];
  const shown = { kind, picture: pictureOf(kind) };
  const secondsLeft = secondsLeftOf(run, kind);
  if (secondsLeft !== undefined) {
    return { ...shown, secondsLeft, label: capitalised(label), command: STOCKTAKING };
  }
  if (!isCarried(run, itemIdOf(kind))) return undefined;
  return { ...shown, secondsLeft: undefined, label: `Use ${label}`, command: `use ${name}` };
}

/** A power-up can be carried anywhere, so nothing in the house may share its name. */
function* namesAreFree({ items, rooms }: Content): Problems {
  const things = [...items.values(), ...[...rooms.values()].flatMap(({ fixtures }) => fixtures)];
  const taken = new Set(things.filter((thing) => !kindOf(thing)).map(soundOf));
  for (const item of items.values()) {
    if (!kindOf(item) || !taken.has(soundOf(item))) continue;
    const message = `A power-up is called “${item.name}”, so nothing else in the house can be.`;
    yield { path: ['features', 'powerUps'], message };
  }
}
