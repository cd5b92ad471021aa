/** The view model of the editor's page, whichever part of the house it shows. */
import { Refusal } from '../../../../platform/refusal.ts';
import { type Draft, editPath } from '../../editor/drafts.ts';
import { deletePart, titleOf } from '../../editor/edits/deleting.ts';
import { featureTitle, isSwitch } from '../../editor/edits/features.ts';
import { LOCK_KINDS } from '../../editor/edits/furnishing.ts';
import {
  entry,
  fixturesIn,
  isSamePart,
  type Part,
  roomOf,
  roomsWith,
  thingOf,
} from '../../editor/edits/parts.ts';
import type { Card, Field } from '../../editor/forms/fields.ts';
import { LOCK_TITLES } from '../../editor/forms/lock-card.ts';
import type { Unsaved } from '../../editor/forms/saving.ts';
import { addressOf, cardsAt, fieldsOf, type Place, partAt, placeOf } from './place.ts';
import { type Button, type Link, type Plan, planOf, type Way, waysOf } from './plan.ts';
import type { Desk } from './posting.ts';

interface ShownCard extends Omit<Card, 'fields'> {
  fields: (Field & { unsaved: Unsaved | undefined })[];
}

interface Thing extends Link {
  note: string;
  picture: string | undefined;
  isOpen: boolean;
}

interface Shelf {
  title: string;
  things: Thing[];
  add: Button[];
}

interface RoomModel {
  name: string;
  picture: string | undefined;
  start: Button | undefined;
  moveHref: string;
  deleteHref: string;
  ways: Way[];
  shelves: Shelf[];
}

interface HouseModel {
  shelf: Shelf;
  keptFeatures: Link[];
}

interface OpenModel {
  cards: ShownCard[];
  closeHref: string;
  deleteHref: string;
  unlockHref: string | undefined;
  locks: Button[];
}

interface Question {
  title: string;
  effects: string[];
  /** Absent if it cannot be deleted. */
  button: Button | undefined;
  backHref: string;
}

export interface DeskModel {
  name: string;
  heading: string;
  base: string;
  editPath: string;
  hidden: [string, string][];
  lastChange: string | undefined;
  news: string | undefined;
  /** The room that was just added. */
  built: string | undefined;
  refusal: string | undefined;
  isSaved: boolean;
  /** What was typed for fields that have gone. */
  orphans: Unsaved[];
  cards: ShownCard[];
  open: OpenModel | undefined;
  plan: Plan | undefined;
  room: RoomModel | undefined;
  house: HouseModel | undefined;
  question: Question | undefined;
}

export function deskModel(desk: Desk, lastChange: string | undefined): DeskModel {
  const { draft, place, unsaved } = desk;
  const { document } = draft;
  const roomId = entry(document.rooms, place.room ?? '') ? place.room : undefined;
  const cards = cardsAt(document, place);
  const names = [...cards.page, ...cards.open].flatMap(({ fields }) =>
    fields.map(({ name }) => name),
  );
  const shown = (card: Card): ShownCard => ({
    ...card,
    fields: card.fields.map((field) => ({
      ...field,
      unsaved: unsaved.find(({ name }) => name === field.name),
    })),
  });
  const room =
    place.view === 'room' && roomId !== undefined ? roomModel(draft, place, roomId) : undefined;
  const house = place.view === 'house' ? houseModel(draft, place) : undefined;
  const question = place.view === 'delete' ? questionAt(draft, place) : undefined;
  const part = partAt(place);
  return {
    name: document.title,
    heading: room?.name ?? (house ? 'The house' : question ? 'Delete' : 'Floor plan'),
    base: `/hunt/houses/${draft.id}`,
    editPath: editPath(draft.id),
    hidden: [...fieldsOf(place), ['seen', `${draft.version}`]],
    lastChange,
    news: desk.news,
    built: desk.built,
    refusal: desk.refusal?.message,
    isSaved: unsaved.length === 0,
    orphans: unsaved.filter(({ name }) => !names.includes(name)),
    cards: cards.page.map(shown),
    open:
      part && cards.open.length > 0
        ? openModel(draft, place, part, cards.open.map(shown))
        : undefined,
    plan:
      (room ?? house ?? question)
        ? undefined
        : planOf(draft, place.view === 'move' ? roomId : undefined),
    room,
    house,
    question,
  };
}

function deleteHref(draft: Draft, { room }: Place, { kind, id }: Part): string {
  return addressOf(draft.id, { view: 'delete', room, kind, part: id });
}

function thingAt(draft: Draft, place: Place, part: Part): Thing {
  const house = draft.document;
  const { kind, id } = part;
  const item = kind === 'item' ? entry(house.items, id) : undefined;
  const lock = kind === 'container' ? entry(house.containers, id)?.lock : undefined;
  const notes = [
    lock && LOCK_TITLES[lock.kind].toLowerCase(),
    item && house.list.includes(id) && 'on the list',
    item && Array.isArray(item.start) && 'hidden',
  ];
  return {
    name: thingOf(house, part)?.name ?? '',
    href: addressOf(draft.id, { ...place, kind, part: id }, 'thing'),
    note: notes.filter(Boolean).join(', '),
    picture: item?.picture,
    isOpen: isSamePart(partAt(place), part),
  };
}

function itemsWhere(draft: Draft, place: Place, isHere: (rooms: string[]) => boolean): Thing[] {
  return Object.keys(draft.document.items)
    .map((id): Part => ({ kind: 'item', id }))
    .filter((part) => isHere(roomsWith(draft.document, part)))
    .map((part) => thingAt(draft, place, part));
}

function roomModel(draft: Draft, place: Place, room: string): RoomModel {
  const house = draft.document;
  const { name, picture } = roomOf(house, room);
  const fixtures = (kind: Part['kind']): Thing[] =>
    fixturesIn(house, room)
      .filter(({ part }) => part.kind === kind)
      .map(({ part }) => thingAt(draft, place, part));
  const add = (label: string, thing: Extract<Button['press'], { do: 'add' }>['thing']): Button => ({
    label,
    press: { do: 'add', room, thing },
  });
  const start: Button = { label: 'Start here', press: { do: 'start', room } };
  return {
    name,
    picture,
    start: house.startRoom === room ? undefined : start,
    moveHref: addressOf(draft.id, { view: 'move', room }),
    deleteHref: deleteHref(draft, place, { kind: 'room', id: room }),
    ways: waysOf(draft, room),
    shelves: [
      { title: 'Scenery', things: fixtures('scenery'), add: [add('Add scenery', 'scenery')] },
      {
        title: 'Hiding places and puzzles',
        things: fixtures('container'),
        add: [add('Add a hiding place', 'hiding place')],
      },
      {
        title: 'Things to pick up',
        things: itemsWhere(draft, place, (rooms) => rooms.includes(room)),
        add: [
          add('Add treasure', 'treasure'),
          add('Add a key', 'key'),
          add('Add another item', 'item'),
        ],
      },
    ],
  };
}

function houseModel(draft: Draft, place: Place): HouseModel {
  const things = itemsWhere(draft, place, (rooms) => rooms.length === 0);
  return {
    shelf: { title: 'Things that start in no room', things, add: [] },
    keptFeatures: Object.keys(draft.document.features ?? {})
      .filter((id) => !isSwitch(id))
      .map((id) => ({
        name: featureTitle(id),
        href: deleteHref(draft, place, { kind: 'feature', id }),
      })),
  };
}

function openModel(draft: Draft, place: Place, part: Part, cards: ShownCard[]): OpenModel {
  const { id } = part;
  const container = part.kind === 'container' ? entry(draft.document.containers, id) : undefined;
  const kinds = container && !container.lock ? LOCK_KINDS : [];
  return {
    cards,
    closeHref: addressOf(draft.id, { view: place.view, room: place.room }, 'shelves'),
    deleteHref: deleteHref(draft, place, part),
    unlockHref: container?.lock && deleteHref(draft, place, { kind: 'lock', id }),
    locks: kinds.map((kind) => ({
      label: LOCK_TITLES[kind],
      press: { do: 'lock', container: id, kind },
    })),
  };
}

function questionAt(draft: Draft, place: Place): Question | undefined {
  const part = partAt(place);
  const house = draft.document;
  if (!part || !(part.kind === 'feature' ? entry(house.features, part.id) : thingOf(house, part))) {
    return undefined;
  }
  const title = titleOf(house, part);
  const backHref = addressOf(draft.id, placeOf(house, part, place.room));
  try {
    const effects = deletePart(structuredClone(house), part);
    return {
      title,
      backHref,
      effects,
      button: { label: 'Delete it', press: { do: 'delete', part } },
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { title, backHref, effects: [error.message], button: undefined };
  }
}
