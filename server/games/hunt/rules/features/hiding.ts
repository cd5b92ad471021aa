/** A hunt backwards: the player starts with the list in hand, and hides each where its clue says. */
import { z } from 'zod';
import { done, type Reaction, type Response, refused } from '../actions/action.ts';
import { getInto, reveal } from '../actions/opening.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { type Container, type Item, lookUp, missing, type Thing } from '../house/content.ts';
import { line, linesSchema, wording } from '../house/lines.ts';
import { count, numberOf } from '../house/tuning.ts';
import { capitalised } from '../prose.ts';
import type { Game } from '../run.ts';
import { describeContents } from '../world/describe.ts';
import { carried, isCarried, isFound, isListComplete, move } from '../world/items.ts';
import { errand, leadPast } from '../world/leads.ts';
import { clueTo } from '../world/placing.ts';
import { wayTo } from '../world/rooms.ts';
import { containersInSight, contentsInSight } from '../world/sight.ts';

const text = z.string().min(1);

/** One more item, which joins the list once the rest are hidden. Its room is shut until then. */
const finaleSchema = z.strictObject({
  item: text,
  /** The container that it starts in, and the one in the same room where it belongs. */
  holder: text,
  home: text,
  /** The name of a fixture to whom it can be given, to the same effect. */
  recipient: text.optional(),
  barred: text,
  begins: text,
  /** The first hint, and what is said as the holder gives it up. */
  nudge: text,
  handedOver: text,
  /** What follows once it is home, a part at a time. The item is ticked after the last. */
  scene: z.array(text).min(1),
  /** The layer of the first room's picture that a winner sees. */
  picture: text.optional(),
  /** Added to the clock, so that nobody has to hurry through it. */
  extraSeconds: count.default(0),
});

export const hidingSettings = z.strictObject({
  /** By container: what follows when the right thing is hidden there. */
  scenes: z.record(z.string(), text).default({}),
  pointsEach: count.default(100),
  finale: finaleSchema.optional(),
  lines: linesSchema({
    hidden: 'You hide the {item} {where}.',
    wrongPlace: 'That is not where the {item} belongs. That cost you {seconds} seconds.',
    keepHold: 'The {item} has to be hidden where its clue on your [list|list] says.',
  }),
});

export const hidingState = {
  /** Present during the finale's scene: how many of its parts have been told. */
  partsTold: count.optional(),
};

const LISTEN = { label: 'Listen', command: 'listen' };
const ATTENDING = ['listen', 'wait', 'resume', 'yes', 'talk', 'discuss', 'ask', 'hello', 'goHome'];
const PLACING = ['put', 'use', 'give'];
const PARTING = [...PLACING, 'drop', 'hide', 'throw'];
const OPENING = ['open', 'search', 'lookInside', 'take', 'use', 'unlock'];

const place: Reaction = (game, { verb, object, other }) => {
  const { content, run } = game;
  if (object?.kind !== 'item' || !run.list.includes(object.id) || !isCarried(run, object.id))
    return undefined;
  const { finale } = settingsOf(content.house, 'hiding');
  const isHandedOver = object.id === finale?.item && other && other.name === finale.recipient;
  const spot = isHandedOver ? lookUp(content.containers, finale.home) : other;
  if (spot?.kind === 'container' && PLACING.includes(verb)) return hide(game, object, spot);
  // Somebody may have something to say about it.
  if (!PARTING.includes(verb) || (verb === 'give' && other)) return undefined;
  const choices = containersInSight(game).map((spot) => ({
    label: `${capitalised(spot.preposition)} the ${spot.name}`,
    command: commandFor(object, spot),
  }));
  return { outcome: 'question', text: wording(game, 'keepHold', { item: object.name }), choices };
};

const handOver: Reaction = (game, { verb, object }) => {
  const { content, run } = game;
  const { finale } = settingsOf(content.house, 'hiding');
  if (!finale || object?.id !== finale.holder || !OPENING.includes(verb)) return undefined;
  if (run.places[finale.item] !== `container:${finale.holder}`) return undefined;
  reveal(run, lookUp(content.containers, finale.holder));
  move(run, finale.item, 'bag');
  run.memory.it = [finale.item];
  return { ...done(finale.handedOver), sound: 'ghost' };
};

const attend: Reaction = (game, { verb }) => {
  const isAttending = game.run.living.partsTold !== undefined && ATTENDING.includes(verb);
  return isAttending ? done(tellNextPart(game)) : undefined;
};

export const hiding: Feature = {
  verbs: {
    put: {
      patterns: [
        'tuck|slip|pop|stash|hide|put <object> in|into|inside|on|under|behind|beside|up|down|among|with <other>',
      ],
    },
  },
  reactions: [attend, place, handOver],
  withholdsWin: ({ run }) => !isListComplete(run),

  actions: {
    list(game) {
      const { content, run } = game;
      const lines = run.list.map((id) => {
        const name = capitalised(lookUp(content.items, id).name);
        return `${name}: ${isFound(run, id) ? 'hidden' : clueTo(game, id)}.`;
      });
      return done([wording(game, 'listIntro'), ...lines].join('\n'));
    },
  },

  *check({ house, items, containers }) {
    const { scenes, finale } = settingsOf(house, 'hiding');
    const path = ['features', 'hiding'];
    for (const id of house.list.filter((id) => !Array.isArray(items.get(id)?.start))) {
      yield { path: ['items', id, 'start'], message: 'it needs a list of places to be hidden in' };
    }
    for (const id of Object.keys(scenes)) yield* missing(containers, id, ...path, 'scenes');
    if (!finale) return;
    const [holder, home] = [containers.get(finale.holder), containers.get(finale.home)];
    if (items.get(finale.item)?.start !== `container:${finale.holder}`) {
      yield { path: [...path, 'finale', 'item'], message: 'it must start in the holder' };
    }
    if (!home?.clue || home.room !== holder?.room) {
      yield {
        path: [...path, 'finale', 'home'],
        message: 'it needs a clue, and the holder beside it',
      };
    }
  },

  start({ content, run }) {
    const { finale } = settingsOf(content.house, 'hiding');
    run.ticked = [];
    for (const id of run.list) move(run, id, 'bag');
    // None of these is treasure to be found.
    const isTreasure = (id: string): boolean => !run.list.includes(id) && id !== finale?.item;
    run.foundIn = Object.fromEntries(Object.entries(run.foundIn).filter(([id]) => isTreasure(id)));
  },

  barrier({ content, run }, { to }) {
    const { finale } = settingsOf(content.house, 'hiding');
    if (run.living.partsTold !== undefined) return refused('Not now. [Listen|listen].');
    if (!finale || run.list.includes(finale.item)) return undefined;
    return to === lookUp(content.containers, finale.holder).room
      ? refused(finale.barred)
      : undefined;
  },

  urgentLead({ run }) {
    if (run.living.partsTold === undefined) return undefined;
    return { topic: 'scene', roomsAway: 0, steps: ['You have done your part. [Listen|listen].'] };
  },

  reflex(_, { room, choices }) {
    const isTelling = choices.some(({ command }) => command === LISTEN.command);
    return isTelling ? { room: room.id, command: LISTEN.command } : undefined;
  },

  whereabouts: (game, id) => (game.run.list.includes(id) ? clueTo(game, id) : undefined),

  leadTo(game, item) {
    const { content, run } = game;
    if (!run.list.includes(item.id) || isFound(run, item.id)) return undefined;
    const spot = lookUp(content.containers, run.hiddenIn[item.id] ?? '');
    const roomsAway = wayTo(game, spot.room).length;
    const { finale } = settingsOf(content.house, 'hiding');
    if (finale && !isCarried(run, item.id)) {
      const { name } = lookUp(content.containers, finale.holder);
      const steps = [finale.nudge, errand(game, spot.room, [`open ${name}`])];
      return leadPast(game, spot.room) ?? { topic: `find:${item.id}`, roomsAway, steps };
    }
    const steps = [
      `The ${item.name} belongs ${clueTo(game, item.id)}.`,
      `Take the ${item.name} to the ${lookUp(content.rooms, spot.room).name}.`,
      errand(game, spot.room, [commandFor(item, spot)]),
    ];
    return leadPast(game, spot.room, spot) ?? { topic: `hide:${item.id}`, roomsAway, steps };
  },

  runningLines({ content, run }) {
    const hidden = run.list.filter((id) => isFound(run, id));
    const points = hidden.length * settingsOf(content.house, 'hiding').pointsEach;
    return [{ label: 'Well hidden', points }];
  },

  show(game, view) {
    const { run } = game;
    const held = run.paused ? [] : carried(game).filter(({ id }) => run.list.includes(id));
    const choices = held.map(({ name }) => ({ label: name, command: `hide ${name}` }));
    view.verbs.unshift({ verb: 'hide', label: 'Hide', choices });
    if (run.living.partsTold !== undefined && !run.paused && !run.ended) view.choices.push(LISTEN);
    const { picture } = settingsOf(game.content.house, 'hiding').finale ?? {};
    if (picture && view.ending?.won) view.room.changes.push(picture);
  },
};

function hide(game: Game, item: Item, spot: Container): Response {
  const { content, run } = game;
  const opening = spot.lock ? getInto(game, spot) : done('');
  if (opening.outcome !== 'done') return opening;
  const effortSeconds = numberOf(game, 'searchSeconds');
  if (run.hiddenIn[item.id] !== spot.id) {
    const seconds = effortSeconds + numberOf(game, 'blindSearchSeconds');
    const text = `${opening.text} ${line(game, 'wrongPlace', { item: item.name, seconds })}`;
    return { ...refused(text.trim()), effortSeconds: seconds, isPenalty: true, sound: 'clatter' };
  }
  move(run, item.id, 'gone');
  reveal(run, spot);
  const { scenes, finale } = settingsOf(content.house, 'hiding');
  if (item.id === finale?.item) return done(tellNextPart(game));
  run.ticked?.push(item.id);
  const where = `${spot.preposition} the ${spot.name}`;
  const paragraphs = [
    `${opening.text} ${line(game, 'hidden', { item: item.name, where })}`.trim(),
    scenes[spot.id],
    contentsInSight(game, spot).length > 0 && describeContents(game, spot),
    beginFinale(game),
  ];
  return { ...done(paragraphs.filter(Boolean).join('\n')), effortSeconds, sound: 'click' };
}

function tellNextPart({ content, run }: Game): string {
  const { item = '', scene = [] } = settingsOf(content.house, 'hiding').finale ?? {};
  const told = run.living.partsTold ?? 0;
  run.living.partsTold = told + 1;
  if (told + 1 === scene.length) {
    delete run.living.partsTold;
    run.ticked?.push(item);
  }
  return scene[told] ?? '';
}

function beginFinale({ content, run }: Game): string | undefined {
  const { finale } = settingsOf(content.house, 'hiding');
  if (!finale || run.list.includes(finale.item) || !isListComplete(run)) return undefined;
  run.list.push(finale.item);
  run.hiddenIn = { ...run.hiddenIn, [finale.item]: finale.home };
  run.allowedMs += finale.extraSeconds * 1000;
  return finale.begins;
}

function commandFor(item: Thing, { preposition, name }: Container): string {
  return `put ${item.name} ${preposition} ${name}`;
}
