/** One post of the editor's form: it saves what was typed, and then does what was pressed. */
import { z } from 'zod';
import { refusalFor } from '../../../../http/errors.ts';
import { Refusal } from '../../../../platform/refusal.ts';
import type { Draft, Drafts } from '../../editor/drafts.ts';
import { act, actionSchema, settle } from '../../editor/edits/actions.ts';
import { type Part, sceneryOf } from '../../editor/edits/parts.ts';
import { changesIn, type Posted, type Unsaved, writeChanges } from '../../editor/forms/saving.ts';
import { cardsAt, type Place, partAt, placeOf } from './place.ts';

/** A button's value. Beside the edits, there is undo, and settling a field that is not saved. */
export const pressSchema = z.union([
  actionSchema,
  z.object({ do: z.literal('undo') }),
  z.object({ do: z.literal('overrule'), field: z.string(), value: z.string() }),
  z.object({ do: z.literal('discard'), field: z.string() }),
]);

export type Press = z.infer<typeof pressSchema>;

export interface Post {
  place: Place;
  /** The version that the page shows. */
  seen: number | undefined;
  press: Press | undefined;
  fields: Posted;
}

/** What the author is shown next. */
export interface Desk {
  draft: Draft;
  place: Place;
  unsaved: Unsaved[];
  refusal?: Refusal;
  /** What a button did. */
  news?: string;
  built?: string;
  /** Set when she is taken to another page: where on it, or else empty. */
  anchor?: string;
}

export function receive(drafts: Drafts, draft: Draft, post: Post): Desk {
  const { press, seen } = post;
  const { toDelete: part, ...desk } = saveTyping(drafts, draft, post);
  if (part && !press && desk.unsaved.length === 0) {
    return { ...desk, place: { view: 'delete', kind: part.kind, part: part.id }, anchor: '' };
  }
  if (!press || press.do === 'overrule' || press.do === 'discard') return desk;
  try {
    if (desk.unsaved.length > 0) {
      throw new Refusal('conflict', 'First mend or discard what is not saved. It is marked below.');
    }
    // These two act on more than their button names, so she must have seen the house as it is.
    if ((press.do === 'undo' || press.do === 'delete') && seen !== draft.version) {
      const message = 'Another tab has changed the house, so nothing was done. Look again first.';
      throw new Refusal('conflict', message);
    }
    return press.do === 'undo' ? undo(drafts, desk) : edit(drafts, desk, press);
  } catch (error) {
    return { ...desk, refusal: refusalOf(error) };
  }
}

function saveTyping(
  drafts: Drafts,
  draft: Draft,
  { place, press, fields: posted }: Post,
): Desk & { toDelete?: Part | undefined } {
  const house = structuredClone(draft.document);
  const fields = Object.values(cardsAt(house, place))
    .flat()
    .flatMap((card) => card.fields);
  const part = partAt(place);
  const scenery = part && sceneryOf(house, part);
  const changes = changesIn(posted, fields, press?.do === 'overrule' ? press : undefined).filter(
    ({ name }) => !(press?.do === 'discard' && press.field === name),
  );
  const {
    written,
    unsaved,
    toDelete: [toDelete],
  } = writeChanges(changes, fields);
  const [first] = written;
  if (!first) return { draft, place, unsaved, toDelete };

  settle(draft.document, house);
  const isTyping =
    written.length === 1 && ['line', 'sentence', 'text', 'number'].includes(first.control);
  const label = written.length === 1 ? `changing “${first.label}”` : 'your last changes';
  try {
    const saved = drafts.save(
      draft,
      house,
      label,
      isTyping && !press ? first.path.join('.') : null,
    );
    return {
      draft: saved,
      place: { ...place, part: scenery?.name ?? place.part },
      unsaved,
      toDelete,
    };
  } catch (error) {
    const refusal = refusalOf(error);
    const lost = changes
      .filter((change) => written.some(({ name }) => name === change.name))
      .map((change) => ({ ...change, reason: refusal.message, isConflict: false }));
    return { draft, place, unsaved: [...unsaved, ...lost], refusal };
  }
}

function undo(drafts: Drafts, desk: Desk): Desk {
  const label = drafts.lastChangeTo(desk.draft);
  if (label === undefined) return { ...desk, news: 'There is nothing to undo.' };
  return { ...desk, draft: drafts.undo(desk.draft), news: `Undid ${label}.` };
}

function edit(drafts: Drafts, desk: Desk, action: z.infer<typeof actionSchema>): Desk {
  const before = desk.draft.document;
  const house = structuredClone(before);
  const { label, made, room: built } = act(house, action);
  settle(before, house);
  const isSame = JSON.stringify(house) === JSON.stringify(before);
  const draft = isSame ? desk.draft : drafts.save(desk.draft, house, label);
  const done = { ...desk, draft, news: `Finished ${label}.`, built };
  const { room } = desk.place;
  if (made) {
    const anchor = action.do === 'lock' ? 'lock' : 'thing-name';
    return { ...done, place: placeOf(house, made, room), anchor };
  }
  if (action.do === 'move') return { ...done, place: { view: 'plan' }, anchor: '' };
  if (action.do !== 'delete') return done;
  const { part } = action;
  if (part.kind === 'lock') return { ...done, place: placeOf(house, part), anchor: 'thing' };
  if (part.kind === 'room') return { ...done, place: { view: 'plan' }, anchor: '' };
  return { ...done, place: { view: room === undefined ? 'house' : 'room', room }, anchor: '' };
}

function refusalOf(error: unknown): Refusal {
  const refusal = refusalFor(error);
  if (!refusal) throw error;
  return refusal;
}
