/** One lever sends power to one circuit at a time, which opens some ways and machines and shuts others. */
import { z } from 'zod';
import { type Command, done, type Reaction, type Response, refused } from '../actions/action.ts';
import { type Errand, type Feature, settingsOf } from '../feature.ts';
import { type Content, type Exit, lookUp, missing } from '../house/content.ts';
import { linesSchema, wording } from '../house/lines.ts';
import { count } from '../house/tuning.ts';
import { answersTo, wordsOf } from '../parser/words.ts';
import { capitalised, plainTextOf } from '../prose.ts';
import type { Game } from '../run.ts';
import { notice } from '../world/locks.ts';
import { here, waysFrom } from '../world/rooms.ts';

const text = z.string().min(1);

const circuitSchema = z.strictObject({
  /** As in "set lever to NAME". */
  name: text,
  words: z.string().default(''),
  /** Said as the power reaches it. Plain text, unlike any other circuit's. */
  text,
  /** By room: a sentence added to the description, and a layer of the picture, while it is on. */
  signs: z.record(text, z.strictObject({ text, picture: text.optional() })).default({}),
});

const dependentSchema = z.strictObject({
  /** The circuits, any one of which lets it be used. */
  worksWith: z.array(text).min(1),
  /** Said otherwise. It should tell a reader where the power has to go. */
  refusal: text,
});

type Circuit = z.infer<typeof circuitSchema>;
type Dependent = z.infer<typeof dependentSchema>;

export const powerSettings = z.strictObject({
  room: text,
  /** The name of a fixture there. */
  lever: text,
  /** The first is on at the start. */
  circuits: z.tuple([circuitSchema, circuitSchema], circuitSchema),
  ways: z.array(dependentSchema.extend({ between: z.tuple([text, text]) })).default([]),
  /** By container. */
  machines: z.record(text, dependentSchema).default({}),
  lines: linesSchema({
    whichCircuit: 'The {lever} is at {circuit}. Where to?',
    leverElsewhere: 'That is done with the {lever}, in the [{room}|go to {room}].',
  }),
});

export const powerState = {
  /** The one that is on, by its place in the house's list. */
  circuit: count.default(0),
};

const HANDLING = ['pull', 'push', 'turn', 'use', 'turnOn', 'turnOff'];
const GETTING_INTO = ['open', 'unlock', 'search', 'lookInside', 'use', 'put', 'give', 'answer'];

const handleLever: Reaction = (game, command) => {
  const { verb, object } = command;
  const { room, lever } = settingsOf(game.content.house, 'power');
  if (game.run.room !== room || object?.name !== lever) return undefined;
  // The parser reads "set lever to belt" as it does "set dial to 42".
  if (verb === 'answer') return divert(game, command);
  return HANDLING.includes(verb) ? askWhich(game) : undefined;
};

const stall: Reaction = (game, { verb, object, other }) => {
  const { content, run } = game;
  const { machines } = settingsOf(content.house, 'power');
  for (const thing of here(game).fixtures) {
    const machine = machines[thing.id];
    if (thing.kind !== 'container' || !machine || isWorking(game, machine)) continue;
    if (run.opened.includes(thing.id)) continue;
    const { lock } = thing;
    const lockVerbs = lock && 'verbs' in lock ? lock.verbs : [];
    const verbs = [...GETTING_INTO, ...content.house.searchingVerbs, ...lockVerbs, 'turnOn'];
    // An answer or a tool finds its lock without the lock being named.
    const isImplied = lock && ('key' in lock ? object?.id === lock.key : verb === 'answer');
    if (!verbs.includes(verb) || !(isImplied || [object, other].includes(thing))) continue;
    notice(run, thing);
    return refuse(game, machine);
  }
  return undefined;
};

export const power: Feature = {
  verbs: {
    divert: {
      patterns: [
        'send|divert <text>',
        'power|steam to <text>',
        'set|switch|turn|move|pull|push <object> to <text>',
      ],
    },
  },
  actions: { divert },
  reactions: [handleLever, stall],

  *check(content) {
    const { room, lever, circuits, ways, machines } = settingsOf(content.house, 'power');
    const path = ['features', 'power'];
    const fixtures = new Set(content.rooms.get(room)?.fixtures.map(({ name }) => name));
    yield* missing(fixtures, lever, ...path, 'lever');
    if (!fixtures.has(lever)) return;
    const names = new Set(circuits.map(({ name }) => name));
    for (const { worksWith } of [...ways, ...Object.values(machines)]) {
      for (const name of worksWith) yield* missing(names, name, ...path);
    }
    for (const id of Object.keys(machines)) yield* missing(content.containers, id, ...path);
    for (const id of circuits.flatMap(({ signs }) => Object.keys(signs))) {
      yield* missing(content.rooms, id, ...path, 'circuits');
    }

    // Routes are found without regard to power, so none may have a choice of going round.
    for (const [index, { between }] of ways.entries()) {
      const [from, to] = between;
      const exits = content.rooms.get(from)?.exits ?? [];
      const exit = exits.find((exit) => exit.to === to);
      if (!exit || waysFrom(content, from, (other) => other !== exit).has(to)) {
        yield { path: [...path, 'ways', index], message: 'it must be the only way between them' };
      }
    }
    if (circuitsFor(content, { room: content.house.startRoom }).length < circuits.length) {
      yield { path, message: 'the way from the start to the lever must always be open' };
    }
    const errands = [
      ...[...content.rooms.keys()].map((room) => ({ room, command: room })),
      ...[...content.containers.values()].map(({ room, name }) => ({ room, command: name })),
    ];
    for (const errand of errands.filter((errand) => circuitsFor(content, errand).length === 0)) {
      yield { path, message: `no circuit lets a player get at "${errand.command}"` };
    }
  },

  barrier(game, exit) {
    const way = wayThrough(game.content, game.run.room, exit);
    return way && !isWorking(game, way) ? refuse(game, way) : undefined;
  },

  describe(game) {
    const sign = circuitOn(game).signs[game.run.room];
    return sign && `${here(game).description} ${sign.text}`;
  },

  show(game, view) {
    const picture = circuitOn(game).signs[game.run.room]?.picture;
    if (picture && !game.run.paused) view.room.changes.unshift(picture);
  },

  hintDetour: (game, errand) => tripToLever(game.content, errand, circuitOn(game)),

  solverDetour(content, { transcript }, errand) {
    const { circuits } = settingsOf(content.house, 'power');
    const heard = transcript
      .map(plainTextOf)
      .flatMap((said) => circuits.filter(({ text }) => said.includes(text)));
    return tripToLever(content, errand, heard.at(-1));
  },
};

function divert(game: Game, { object, text = '' }: Command): Response {
  const { content, run } = game;
  const { room, lever, circuits } = settingsOf(content.house, 'power');
  if (run.room !== room || (object && object.name !== lever)) return refused(whereLeverIs(game));
  const typed = wordsOf(content.grammar, text);
  const circuit = circuits.find(({ name, words }) =>
    typed.some((word) => answersTo(wordsOf(content.grammar, `${name} ${words}`), [word])),
  );
  if (!circuit) return askWhich(game);
  run.living.circuit = circuits.indexOf(circuit);
  return { ...done(circuit.text), sound: 'click' };
}

function askWhich(game: Game): Response {
  const { lever, circuits } = settingsOf(game.content.house, 'power');
  const on = circuitOn(game);
  const choices = circuits
    .filter((circuit) => circuit !== on)
    .map(({ name }) => ({ label: capitalised(name), command: `set ${lever} to ${name}` }));
  const text = wording(game, 'whichCircuit', { lever, circuit: on.name.toUpperCase() });
  return { outcome: 'question', text, choices };
}

function refuse(game: Game, { refusal }: Dependent): Response {
  const isAtLever = game.run.room === settingsOf(game.content.house, 'power').room;
  return refused(isAtLever ? refusal : `${refusal}\n${whereLeverIs(game)}`);
}

function whereLeverIs(game: Game): string {
  const { room, lever } = settingsOf(game.content.house, 'power');
  return wording(game, 'leverElsewhere', { lever, room: lookUp(game.content.rooms, room).name });
}

function circuitOn({ content, run }: Game): Circuit {
  const { circuits } = settingsOf(content.house, 'power');
  return circuits[run.living.circuit] ?? circuits[0];
}

function isWorking(game: Game, { worksWith }: Dependent): boolean {
  return worksWith.includes(circuitOn(game).name);
}

function wayThrough({ house }: Content, from: string, { to }: Exit): Dependent | undefined {
  const { ways } = settingsOf(house, 'power');
  return ways.find(({ between }) => between.includes(from) && between.includes(to));
}

/** Those with which a player can walk from the lever to the errand, and work any machine it names. */
function circuitsFor(content: Content, errand: Errand): Circuit[] {
  const { room, circuits, machines } = settingsOf(content.house, 'power');
  const route = waysFrom(content, room).get(errand.room) ?? [];
  const needs = [
    ...route.map((exit, index) => wayThrough(content, route[index - 1]?.to ?? room, exit)),
    ...[...content.containers.values()]
      .filter(({ room, name }) => room === errand.room && errand.command?.includes(name))
      .map(({ id }) => machines[id]),
  ];
  return circuits.filter(({ name }) =>
    needs.every((need) => need?.worksWith.includes(name) ?? true),
  );
}

/** Nothing, if the circuit that is on will serve. The solver may not know which that is. */
function tripToLever(content: Content, errand: Errand, on?: Circuit): Errand | undefined {
  const { room, lever, circuits } = settingsOf(content.house, 'power');
  const fitting = circuitsFor(content, errand);
  const willServe = on ? fitting.includes(on) : fitting.length === circuits.length;
  const [circuit] = fitting;
  return willServe || !circuit ? undefined : { room, command: `set ${lever} to ${circuit.name}` };
}
