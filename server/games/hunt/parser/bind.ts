import { textIn } from './free-text.ts';
import type { Grammar } from './grammar.ts';
import { gapsIn, type Match, type Span } from './match.ts';
import type { Noun, Scope } from './nouns.ts';
import { askWhat, explain } from './objections.ts';
import { resolvePhrase } from './phrases.ts';
import { type Objection, objection, type Reading } from './reading.ts';

/** What happens first when the player takes something from a place they have not looked into. */
const PRELUDE_VERB = 'lookInside';

/** What to say when "all" comes to nothing, by the things that the verb chooses among. */
const IF_NONE = {
  loose: 'You see nothing to take. A [search|search] might turn something up.',
  carried: 'You are not carrying anything.',
  keys: 'You have no key that fits anything here.',
  shut: 'You see nothing that is shut.',
  any: 'One thing at a time. Try its name.',
};

export interface Sentence<Thing extends Noun> {
  grammar: Grammar;
  scope: Scope<Thing>;
  words: string[];
  /** The same with its articles. */
  spoken: string[];
  it: readonly string[];
}

/** Finds the things that a match's slots name. */
export function bind<Thing extends Noun>(sentence: Sentence<Thing>, match: Match): Reading<Thing> {
  const { grammar, scope, words } = sentence;
  const { slots, direction, pattern } = match;
  const usual = pattern.among ? scope[pattern.among] : [];
  const [gap] = gapsIn(match);
  if (gap) return askWhat(words, gap, gap === slots.object ? usual : []);

  const rooms = resolve(sentence, slots.room, scope.rooms, []);
  if (!Array.isArray(rooms)) {
    if (rooms.reply.outcome !== 'refused') return rooms;
    return objection('refused', 'You have not found a way there yet. Try [exits|exits].');
  }
  const others = resolve(sentence, slots.other, scope.things, scope.keys);
  if (!Array.isArray(others)) return others;
  const [other] = others;
  // In "take all from the box", the box narrows what "all" means.
  const likely = other && pattern.among === 'loose' ? scope.contentsOf(other) : usual;
  if (!likely) return { kind: 'command', verb: PRELUDE_VERB, objects: others, isPrelude: true };
  const it = grammar.verbs[pattern.verb]?.onFinds ? findsOrSelves(sentence) : sentence.it;
  const objects = resolve(
    { ...sentence, it },
    slots.object,
    scope.things,
    likely,
    IF_NONE[pattern.among ?? 'any'],
  );
  if (!Array.isArray(objects)) return objects;
  if (rooms.length > 1 || others.length > 1) return objection('refused', 'One thing at a time.');

  const text = slots.text && textIn(sentence.spoken, slots.text);
  return {
    kind: 'command',
    verb: pattern.verb,
    objects,
    other,
    direction,
    room: rooms[0]?.id,
    text,
  };
}

/** After "open the box", "close it" means the box but "take it" means what was inside. */
function findsOrSelves({ scope, it }: Sentence<Noun>): string[] {
  return it.flatMap((id) => {
    const finds = scope.shownIn(id);
    return finds.length > 0 ? finds.map((find) => find.id) : id;
  });
}

function resolve<Named extends Noun>(
  { grammar, words, it }: Sentence<Noun>,
  span: Span | undefined,
  inSight: readonly Named[],
  likely: readonly Named[],
  ifNone = IF_NONE.any,
): Named[] | Objection {
  if (!span) return [];
  const resolution = resolvePhrase(words.slice(span.start, span.end), { inSight, likely, it });
  return resolution.kind === 'found'
    ? resolution.things
    : explain(grammar, words, span, resolution, ifNone);
}
