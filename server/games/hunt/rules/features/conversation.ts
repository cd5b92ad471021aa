/** People who can be talked to, asked about things and given things. */
import { z } from 'zod';
import { type Command, done, type Reaction, type Response, refused } from '../actions/action.ts';
import { type Feature, settingsOf } from '../feature.ts';
import { missing, type Thing } from '../house/content.ts';
import { linesSchema } from '../house/lines.ts';
import { answersTo, wordsOf } from '../parser/words.ts';
import type { Game } from '../run.ts';
import { isCarried, move } from '../world/items.ts';
import { isLockedUp } from '../world/locks.ts';
import { scopeOf } from '../world/sight.ts';

const text = z.string().min(1);

const personSchema = z.strictObject({
  /** What they say when spoken to, in turn. */
  chat: z.array(text).min(1),
  /** By the words that bring each up. The first to fit is the answer. */
  topics: z.record(text, text).default({}),
  /** For any other subject. */
  shrugs: z.array(text).min(1),
  /** By item: what they say as they take it. Anything else that is offered is only a topic. */
  gifts: z.record(text, text).default({}),
  /** For being handled like furniture. */
  protest: text,
});

export const conversationSettings = z.strictObject({
  /** By the name of a fixture or a character. */
  people: z.record(text, personSchema),
  lines: linesSchema({}),
});

type Person = z.infer<typeof personSchema> & { thing: Thing };

const SPEAKING = ['talk', 'discuss', 'where', 'ask', 'hello', 'answer', 'who', 'trickOrTreat'];
const HANDLING = ['take', 'open', 'close', 'unlock', 'use', 'eat', 'search', 'lookInside'];

const converse: Reaction = (game, command) => {
  const { verb, object, other } = command;
  const person = addressee(game, command);
  if (!person) return undefined;
  const isOffer = verb === 'give' || (verb === 'use' && other === person.thing);
  if (isOffer) return offer(game, person, object);
  if (SPEAKING.includes(verb)) return speak(game, person, command);
  if (object !== person.thing || object.kind === 'container') return undefined;
  // The stock replies would call them "the" somebody.
  const isHandled =
    HANDLING.includes(verb) || game.content.grammar.verbs[verb]?.reply?.includes('{object}');
  return isHandled ? refused(object.replies[verb] ?? person.protest) : undefined;
};

export const conversation: Feature = {
  verbs: {
    give: { patterns: ['show <object> to <other>', 'show <other> <object>'] },
    discuss: {
      reply: 'You get no answer.',
      patterns: [
        'talk|speak|chat to|with <object> about <text>',
        'ask|talk about <text>',
        'ask <object> why|what|who|where|when|how|if|whether <text>',
        'are|were|did|have you <text>',
        'why|how|when did|do|are|were you <text>',
      ],
    },
  },
  reactions: [converse],

  *check({ house, rooms, characters, items }) {
    const things = [
      ...[...rooms.values()].flatMap(({ fixtures }) => fixtures),
      ...characters.values(),
    ];
    const names = new Set(things.map(({ name }) => name));
    for (const [name, { gifts }] of Object.entries(settingsOf(house, 'conversation').people)) {
      const path = ['features', 'conversation', 'people', name];
      yield* missing(names, name, ...path);
      for (const id of Object.keys(gifts)) {
        yield* missing(items, id, ...path, 'gifts');
        if (house.list.includes(id)) yield { path, message: `"${id}" is on the list` };
      }
    }
  },
};

/** Whoever is named, or else the first of those present, if the command is aimed at nothing else. */
function addressee(game: Game, { verb, object, other }: Command): Person | undefined {
  const { things } = scopeOf(game);
  const present = Object.entries(settingsOf(game.content.house, 'conversation').people).flatMap(
    ([name, person]) =>
      things.filter((thing) => thing.name === name).map((thing) => ({ ...person, thing })),
  );
  const target = verb === 'give' ? other : (other ?? object);
  return target ? present.find(({ thing }) => thing === target) : present[0];
}

function speak(game: Game, person: Person, { verb, text = '' }: Command): Response | undefined {
  const topic = topicIn(game, person, verb === 'who' ? 'yourself' : text);
  // Words that are not put as a question may be meant for a lock.
  if (verb === 'answer' && scopeOf(game).listener) return undefined;
  if (topic) return done(topic);
  if (verb === 'where') return undefined;
  const particular = person.thing.replies[verb];
  if (particular) return done(particular);
  if (text !== '' && verb !== 'hello') return done(shrugAt(person, text));
  return isWaitingForGift(game, person) ? undefined : done(chat(game, person));
}

function offer(game: Game, person: Person, offering: Thing | undefined): Response | undefined {
  const { run } = game;
  if (isWaitingForGift(game, person)) return undefined;
  if (!offering) return refused('Say what you are offering.');
  const thanks = person.gifts[offering.id];
  if (thanks && isCarried(run, offering.id)) {
    move(run, offering.id, 'gone');
    return done(thanks);
  }
  return refused(
    topicIn(game, person, offering.name) ??
      person.thing.replies.give ??
      shrugAt(person, offering.name),
  );
}

function isWaitingForGift({ run }: Game, { thing }: Person): boolean {
  return thing.kind === 'container' && isLockedUp(run, thing);
}

function topicIn(
  { content: { grammar } }: Game,
  { topics }: Person,
  subject: string,
): string | undefined {
  const words = wordsOf(grammar, subject);
  const isRaised = (cues: string): boolean =>
    words.some((word) => answersTo(cues.split(' '), [word]));
  return Object.entries(topics).find(([cues]) => isRaised(cues))?.[1];
}

/** The same subject always gets the same shrug, so that asking changes nothing. */
function shrugAt({ shrugs }: Person, subject: string): string {
  return shrugs[subject.length % shrugs.length] ?? '';
}

function chat({ run }: Game, { thing, chat }: Person): string {
  const key = `chat:${thing.name}`;
  const times = run.living.said[key] ?? 0;
  run.living.said[key] = times + 1;
  return chat[times % chat.length] ?? '';
}
