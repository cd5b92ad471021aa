/** The features that one tick switches on, each with settings that work in any house. */
import type { HouseDocument } from '../../rules/index.ts';
import { addItem, addTreasure } from './furnishing.ts';
import { entry, setAt } from './parts.ts';

type Features = Required<NonNullable<HouseDocument['features']>>;
type Settings<Name extends keyof Features> = Omit<Features[Name], 'lines'>;

const TITLES: Record<keyof Features, string> = {
  rats: 'Rats',
  darkness: 'Darkness',
  wind: 'Wind',
  ghost: 'A guide',
  trader: 'A trader',
  chase: 'An escape',
  switches: 'Light switches',
  passages: 'Secret passages',
  powerCut: 'A power cut',
  eras: 'Travel in time',
  companion: 'A companion',
  hiding: 'Hiding the list',
  conversation: 'People to talk to',
  warmth: 'The cold',
  power: 'A lever for the power',
  tracker: 'Warmer and colder',
  powerUps: 'Power-ups',
};

export function featureTitle(name: string): string {
  return entry(TITLES, name) ?? name;
}

const NEST = 'nest';

const SETTINGS = {
  rats(house: HouseDocument): Settings<'rats'> {
    const room = Object.keys(house.rooms).at(-1) ?? house.startRoom;
    if (!entry(house.containers, NEST)) {
      const nest = { name: 'nest', description: 'Stolen things end up here.', otherwise: 'straw' };
      setAt(house, ['containers', NEST], { ...nest, room });
    }
    const rat = { name: 'rat', description: 'It has its eye on your bag.', picture: 'rat' };
    return { characters: { rat: { ...rat, startRoom: room } }, nest: NEST, count: 1 };
  },
  darkness: (house: HouseDocument): Settings<'darkness'> => ({
    flashlight: addItem(house, ['flashlight'], { start: 'nowhere', picture: 'flashlight' }),
    flashlightRooms: [house.startRoom],
    darkOn: ['easy', 'normal', 'hard', 'nightmare'],
  }),
  wind: (): Settings<'wind'> => ({}),
  ghost: (): Settings<'ghost'> => ({
    character: { name: 'ghost', description: 'It looks keen to help.', picture: 'ghost' },
  }),
  trader: (house: HouseDocument): Settings<'trader'> => ({
    character: {
      name: 'trader',
      description: 'Always ready to swap.',
      picture: 'trick-or-treater',
    },
    room: house.startRoom,
    gift: addTreasure(house, 'nowhere'),
  }),
  chase: (): Settings<'chase'> => ({
    character: { name: 'guardian', description: 'It wants everything back.', picture: 'werewolf' },
  }),
  powerUps: (): Settings<'powerUps'> => ({}),
};

export type Switch = keyof typeof SETTINGS;

export function isSwitch(name: string): name is Switch {
  return Object.hasOwn(SETTINGS, name);
}

export function switchOn(house: HouseDocument, name: Switch): void {
  setAt(house, ['features', name], SETTINGS[name](house));
}

/** The items that only this feature brings into play. */
export function suppliedBy({ features }: HouseDocument, name: string): string[] {
  const supplied = { darkness: features?.darkness?.flashlight, trader: features?.trader?.gift };
  return [entry(supplied, name) ?? []].flat();
}
