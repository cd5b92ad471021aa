/** What a player can wear to a hunt, and what each costume promises. `features/costume.ts` keeps the promises. */
import type { Run } from './run.ts';

export const COSTUME_IDS = [
  'pyjamas',
  'witch',
  'black-cat',
  'sheet-ghost',
  'robot',
  'pirate',
  'vampire',
  'mummy',
] as const;

export type CostumeId = (typeof COSTUME_IDS)[number];

export const BROOM_DRAG_SECONDS = 2;
export const DRIFT_SECONDS = 3;
export const CRACK_SECONDS = 30;
export const PLUNDER_POINTS = 30;
export const SNAG_SECONDS = 2;
/** Of the house's clock. */
export const THIRST_SHARE = 1 / 8;

export interface Costume {
  name: string;
  /** Completes "You are …". */
  wornAs: string;
  /** Pyjamas have none. */
  traits: { ability: string; drawback: string } | undefined;
}

export const COSTUMES: Readonly<Record<CostumeId, Costume>> = {
  pyjamas: { name: 'Pyjamas', wornAs: 'in your pyjamas', traits: undefined },
  witch: {
    name: 'Witch',
    wornAs: 'dressed as a witch',
    traits: {
      ability: 'Your broom crosses rooms in no time, and clears every obstacle in a chase.',
      drawback: 'It will not fly with treasure that is not on the list, and is slow to drag.',
    },
  },
  'black-cat': {
    name: 'Black cat',
    wornAs: 'dressed as a black cat',
    traits: {
      ability: 'Your whiskers twitch in any room where something is still hidden.',
      drawback: 'You knock things off shelves, so a wrong search takes half as long again.',
    },
  },
  'sheet-ghost': {
    name: 'Sheet ghost',
    wornAs: 'dressed as a ghost',
    traits: {
      ability: 'You drift through locked doors, with no need of a key.',
      drawback: `You cannot hurry. Every room takes ${DRIFT_SECONDS} seconds, even in a chase.`,
    },
  },
  robot: {
    name: 'Robot',
    wornAs: 'dressed as a robot',
    traits: {
      ability: `You can crack any code or riddle in ${CRACK_SECONDS} seconds, without its clues.`,
      drawback: 'Your mouth is painted on, so you cannot eat to buy time.',
    },
  },
  pirate: {
    name: 'Pirate',
    wornAs: 'dressed as a pirate',
    traits: {
      ability: `Treasure that is not on the list is plunder, worth ${PLUNDER_POINTS} more points apiece.`,
      drawback: 'Your peg leg thumps, so your head start in a chase is a third shorter.',
    },
  },
  vampire: {
    name: 'Vampire',
    wornAs: 'dressed as a vampire',
    traits: {
      ability: 'A bite buys twice the time, and keeps your bonus for not eating.',
      drawback: 'You rise late, with an eighth of the clock already gone.',
    },
  },
  mummy: {
    name: 'Mummy',
    wornAs: 'dressed as a mummy',
    traits: {
      ability: 'You know tombs. You can search a whole room at once, and no search is wrong.',
      drawback: `You trail bandages, and lose ${SNAG_SECONDS} seconds in every room that you come back to.`,
    },
  },
};

/** Whether this costume's ability and drawback are in play. */
export function actsAs(
  { costume, costumeActs }: Pick<Run, 'costume' | 'costumeActs'>,
  id: CostumeId,
): boolean {
  return costumeActs && costume === id;
}
