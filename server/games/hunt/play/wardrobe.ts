import type { HuntCostumeStore } from '../../../../db/hunt/costumes.ts';
import type { Storage } from '../../../../db/storage.ts';
import { DAY_MS } from '../../../platform/calendar.ts';
import type { Clock } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Players } from '../../../portal/players/players.ts';
import { isPlayerMade } from '../house-ids.ts';
import { CHAPTERS, RADLEY } from '../houses/built-in.ts';
import {
  COSTUME_IDS,
  COSTUMES,
  type Costume,
  type CostumeId,
  type HuntView,
  type Run,
  type RunSetup,
  viewOf,
  wasListCompletedByHalfTime,
} from '../rules/index.ts';
import type { RunInHouse, RunKey } from './run.ts';

interface FinishedHunt extends RunInHouse, Pick<HuntView, 'list' | 'inventory'> {
  ending: NonNullable<HuntView['ending']>;
}

interface Goal {
  /** An instruction, such as "Win on Hard." */
  text: string;
  isMet(hunt: FinishedHunt): boolean;
}

const GOALS: Record<Exclude<CostumeId, 'pyjamas'>, Goal> = {
  'black-cat': {
    text: 'Finish a hunt with three things ticked off the list.',
    isMet: ({ list }) => list.filter(({ found }) => found).length >= 3,
  },
  'sheet-ghost': {
    text: 'Win a timed chase without being caught.',
    isMet: ({ ending, run }) => ending.won && !run.untimed && run.living.chase?.wasCaught === false,
  },
  pirate: {
    text: 'Win with a house’s special prize in your bag.',
    isMet: ({ ending, inventory, house }) =>
      ending.won && inventory.some(({ id }) => house.content.items.get(id)?.points !== undefined),
  },
  vampire: {
    text: 'Eat four things in one hunt, and win it.',
    isMet: ({ ending }) => ending.won && ending.eaten.length >= 4,
  },
  witch: {
    text: 'Win with the list complete in under half the time.',
    isMet: ({ ending, run, house }) =>
      ending.won && wasListCompletedByHalfTime({ content: house.content, run }),
  },
  mummy: {
    text: 'Win the story’s second chapter.',
    isMet: ({ ending, houseId }) => ending.won && houseId === CHAPTERS[1],
  },
  robot: {
    text: 'Win on Hard or Nightmare without a hint.',
    isMet: ({ ending, run }) => ending.won && isHard(run) && run.hintsUsed === 0,
  },
};

/** Roughly as they are earned. */
const DISPLAY_ORDER = ['pyjamas', ...Object.keys(GOALS)] as CostumeId[];

/** A costume as one player's wardrobe shows it. */
export interface WardrobeEntry extends Costume {
  id: CostumeId;
  /** How it is earned. Pyjamas need no earning. */
  goal: string | undefined;
  isOwned: boolean;
  isWorn: boolean;
  /** The run that earned it. */
  runId: string | undefined;
}

type Outfit = Required<Pick<RunSetup, 'costume' | 'costumeActs'>>;

interface Services {
  storage: Storage & { huntCostumes: HuntCostumeStore };
  players: Players;
  clock: Clock;
}

/** Each player's costumes: earning them, putting one on, and dressing for a hunt. */
export class Wardrobe {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Every costume, earned or not. */
  entriesOf(playerId: number): WardrobeEntry[] {
    const owned = this.#services.storage.huntCostumes.listOf(playerId);
    const worn = owned.find(({ isWorn }) => isWorn)?.costume ?? 'pyjamas';
    return DISPLAY_ORDER.map((id) => {
      const row = owned.find(({ costume }) => costume === id);
      return {
        ...COSTUMES[id],
        id,
        goal: id === 'pyjamas' ? undefined : GOALS[id].text,
        isOwned: id === 'pyjamas' || row !== undefined,
        isWorn: id === worn,
        runId: row?.runId ?? undefined,
      };
    });
  }

  /** Refuses a costume that the player has not earned. */
  wear(playerId: number, costume: CostumeId): void {
    const { storage, players, clock } = this.#services;
    this.#mustOwn(playerId, costume);
    storage.transaction(() => {
      storage.huntCostumes.add(playerId, costume, clock.now(), null);
      storage.huntCostumes.wear(playerId, costume);
      players.setAvatar(playerId, `hunt/art/costumes/${costume}-face.svg`);
    });
  }

  /** For a new run: the costume chosen for it, which must have been earned, or else the one worn. */
  outfitFor(playerId: number, houseId: string, chosen?: CostumeId): Outfit {
    if (chosen) this.#mustOwn(playerId, chosen);
    const costume = chosen ?? this.entriesOf(playerId).find(({ isWorn }) => isWorn)?.id;
    return outfitIn(houseId, costume ?? 'pyjamas');
  }

  /** Call in the transaction that stores a finished run. Anyone could write a house that gives them all. */
  reward({ playerId, id, ...played }: RunKey & RunInHouse): void {
    const { storage, clock } = this.#services;
    const { list, inventory, ending } = viewOf(played.house.content, played.run);
    if (!ending || isPlayerMade(played.houseId)) return;
    for (const [costume, { isMet }] of Object.entries(GOALS)) {
      if (isMet({ ...played, list, inventory, ending }))
        storage.huntCostumes.add(playerId, costume, clock.now(), id);
    }
  }

  #mustOwn(playerId: number, costume: CostumeId): void {
    const lacking = this.entriesOf(playerId).find(({ id, isOwned }) => id === costume && !isOwned);
    if (!lacking) return;
    throw new Refusal(
      'conflict',
      `You have not earned the ${lacking.name.toLowerCase()} costume yet. ${lacking.goal}`,
    );
  }
}

/** The Radley House's boards are older than costumes, and an author cannot test a house in them all. */
export function outfitIn(houseId: string, costume: CostumeId): Outfit {
  return { costume, costumeActs: houseId !== RADLEY && !isPlayerMade(houseId) };
}

/** They take turns, so that a player meets those that they lack. `day` is a date. */
export function costumeInTurnOn(day: string): CostumeId {
  return COSTUME_IDS[(Date.parse(day) / DAY_MS) % COSTUME_IDS.length] ?? 'pyjamas';
}

function isHard({ difficulty }: Run): boolean {
  return difficulty === 'hard' || difficulty === 'nightmare';
}
