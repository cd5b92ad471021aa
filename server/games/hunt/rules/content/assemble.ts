import { compileGrammar } from '../parser/grammar.ts';
import { type Noun, nounFrom } from '../parser/words.ts';
import type { Container, Content, Door, Exit, Item, Room, Scenery } from './content.ts';
import { DIRECTIONS } from './directions.ts';
import type { Files, ThingData } from './schemas.ts';

export function assemble(files: Files): Content {
  const { gameData, commands } = files;
  const noun = (id: string, data: Pick<ThingData, 'name' | 'words'>): Noun =>
    nounFrom(commands, id, data.name, data.words);
  const sceneryOf = (owner: string, list: ThingData[]): Scenery[] =>
    list.map((data) => ({ ...data, ...noun(`${owner}/${data.name}`, data), kind: 'scenery' }));

  const items = Object.entries(files.items).map(([id, data]): Item => {
    const size = data.size === undefined ? undefined : gameData.sizes[data.size];
    const sized = size && {
      // A prize with a worth of its own is one of a kind, and needs no size to tell it apart.
      name: data.points === undefined ? `${size.label} ${data.name}` : data.name,
      words: `${size.words} ${data.words}`,
    };
    return { ...data, ...noun(id, sized ?? data), kind: 'item', plainName: data.name };
  });
  const containers = Object.entries(files.containers).map(
    ([id, data]): Container => ({ ...data, ...noun(id, data), kind: 'container' }),
  );
  const doors = Object.entries(files.rooms.doors).map(
    ([id, data]): Door => ({ ...data, ...noun(id, data), kind: 'door' }),
  );
  const rooms = Object.entries(files.rooms.rooms).map(([id, { scenery, ...data }]): Room => {
    const ownDoors = doors.filter((door) => door.between.includes(id));
    const exits = DIRECTIONS.flatMap((direction): Exit[] => {
      const to = data.exits[direction];
      if (to === undefined) return [];
      return [{ direction, to, door: ownDoors.find((door) => door.between.includes(to)) }];
    });
    const ownContainers = containers.filter((container) => container.room === id);
    const details = [...ownContainers, ...ownDoors, ...scenery].flatMap(detailsOf);
    const fixtures = [...ownContainers, ...ownDoors, ...sceneryOf(id, [...scenery, ...details])];
    return { ...data, ...noun(id, data), exits, fixtures };
  });

  const npc = <Data extends ThingData>(id: string, data: Data): Data & Scenery => ({
    ...data,
    ...noun(id, data),
    kind: 'scenery',
  });
  const rats = Object.entries(files.npcs.rats).map(([id, data]) => npc(id, data));
  const ghost = npc('ghost', files.npcs.ghost);
  const trickOrTreater = npc('trick-or-treater', files.npcs.trickOrTreater);

  const everywhere = sceneryOf('everywhere', gameData.everywhere);
  const nouns = [...items, ...rooms, ...rooms.flatMap((room) => room.fixtures), ...everywhere];
  return {
    gameData,
    rooms: byId(rooms),
    items: byId(items),
    containers: byId(containers),
    npcs: { ...files.npcs, rats: byId(rats), ghost, trickOrTreater },
    everywhere,
    grammar: compileGrammar(commands, [...nouns, ...rats, ghost, trickOrTreater]),
  };
}

function detailsOf({ details }: { details: Record<string, string> }): ThingData[] {
  return Object.entries(details).map(([words, description]) => {
    const [name = words] = words.split(' ');
    return { name, words, description, replies: {} };
  });
}

function byId<Value extends Noun>(values: Value[]): Map<string, Value> {
  return new Map(values.map((value) => [value.id, value]));
}
