import type { Player } from '../../../../db/portal/players.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { freshSeed } from '../../../platform/random.ts';
import type { DailyState } from '../../../portal/daily/daily.ts';
import {
  planSpaceForRun,
  type Unfinished,
  type UnfinishedRun,
  type UnfinishedRuns,
} from '../../../portal/unfinished.ts';
import { testHouseId } from '../house-ids.ts';
import { RADLEY } from '../houses/built-in.ts';
import {
  COSTUMES,
  type CostumeId,
  DIFFICULTY_TITLES,
  type Difficulty,
  giveUp,
  type HuntView,
  pauseRun,
  type Run,
  scoreOnGivingUp,
  startRun,
} from '../rules/index.ts';
import { DAILY_DIFFICULTY, usualDifficultyOf } from './houses.ts';
import { partyOfRun } from './race-runs.ts';
import type { Revision } from './revisions.ts';
import {
  DamagedRun,
  type LoadedRun,
  noSuchRun,
  type RunInHouse,
  type RunKey,
  runPath,
} from './run.ts';
import type { Runs } from './runs.ts';
import { progressOf, type Saves } from './saves.ts';
import type { RunServices } from './services.ts';
import { outfitIn } from './wardrobe.ts';

export const MAX_UNFINISHED_RUNS = 10;

/** A chosen seed or a stopped clock makes the run practice. */
interface NewHunt {
  /** As it was typed. */
  house?: string;
  difficulty?: Difficulty;
  seed?: number;
  untimed?: boolean;
  /** In place of the one that the player has on. */
  costume?: CostumeId;
}

interface ViewedRun extends LoadedRun {
  view: HuntView;
}

/** Each player's unfinished runs, and the ways to begin another. */
export class PlayerRuns implements UnfinishedRuns {
  readonly limit = MAX_UNFINISHED_RUNS;
  readonly #services: RunServices;
  readonly #runs: Runs;
  readonly #saves: Saves;

  constructor(services: RunServices, runs: Runs, saves: Saves) {
    this.#services = services;
    this.#runs = runs;
    this.#saves = saves;
  }

  /** Returns the new run's id, as do the next three. */
  start(playerId: number, newHunt: NewHunt, toDismiss?: string): string {
    const { houses } = this.#services;
    const houseId = houses.idCalled(newHunt.house ?? RADLEY);
    const { difficulty = usualDifficultyOf(houseId), seed, untimed } = newHunt;
    const practice = seed !== undefined || houses.knowsAnswers(playerId, houseId);
    const outfit = this.#services.wardrobe.outfitFor(playerId, houseId, newHunt.costume);
    const setup = { difficulty, seed: seed ?? freshSeed(), practice, untimed, ...outfit };
    return this.#add(playerId, toDismiss, () => {
      const venue = houses.open(playerId, houseId, setup);
      return { ...venue, run: startRun(venue.house.content, setup) };
    });
  }

  /** An author's trial of a draft. It takes none of her allowance, and leaves no result. */
  startTest(playerId: number, draftId: string, house: Revision): string {
    const run = startRun(house.content, {
      difficulty: 'normal',
      seed: freshSeed(),
      practice: true,
      ...this.#services.wardrobe.outfitFor(playerId, testHouseId(draftId)),
    });
    return this.#services.storage.transaction(() =>
      this.#runs.add(playerId, { houseId: testHouseId(draftId), house, run }),
    );
  }

  startFromSave(playerId: number, saveId: number, toDismiss?: string): string {
    return this.#add(playerId, toDismiss, () => this.#saves.reopen(playerId, saveId));
  }

  enterDaily(playerId: number, toDismiss?: string): string {
    const { houses, daily } = this.#services;
    const makeRoom = planSpaceForRun(this, playerId, toDismiss);
    const isLive = (id: string): boolean => this.#isLive({ playerId, id });
    return daily.enter('hunt', playerId, isLive, ({ day, seed, practice }) => {
      makeRoom();
      const venue = houses.openDaily({ day, seed });
      const { content } = venue.house;
      const drawList = !content.house.isFixed;
      const outfit = outfitIn(venue.houseId, houses.costumeOfTheDay(day));
      const run = startRun(content, {
        difficulty: DAILY_DIFFICULTY,
        seed,
        practice,
        drawList,
        ...outfit,
      });
      return this.#runs.add(playerId, { ...venue, run: { ...run, daily: day } });
    });
  }

  dailyStateOf(player: Player | undefined): DailyState {
    const isLive = (id: string): boolean => !!player && this.#isLive({ playerId: player.id, id });
    const { houses, daily } = this.#services;
    const today = daily.today('hunt');
    const { houseId, house } = houses.ofTheDay(today);
    const dress = `You go ${COSTUMES[houses.costumeOfTheDay(today.day)].wornAs}.`;
    // A generated house's blurb is its twist.
    const twist = houseId === RADLEY ? undefined : `${house.content.house.blurb} ${dress}`;
    return { ...daily.stateOf('hunt', player, isLive), twist };
  }

  countOf(playerId: number): number {
    return this.#services.storage.huntRuns.unfinishedIds(playerId).length;
  }

  unfinishedFor(playerId: number): Unfinished[] {
    return this.#viewAll(playerId).map(({ id, viewed }) => offerToContinue(id, viewed));
  }

  runsOf(playerId: number): UnfinishedRun[] {
    const { daily, challenges } = this.#services;
    return this.#viewAll(playerId).map(({ id, viewed }) => ({
      ...offerToContinue(id, viewed),
      runId: id,
      played: !viewed || this.#wasPlayed(viewed),
      isDailyTry: (!viewed || isRankedDaily(viewed.run)) && daily.counts('hunt', id),
      isChallengeTry: viewed?.run.challenge === 'first-try' && challenges.isTry('hunt', id),
      score: viewed ? scoreOnGivingUp(viewed.house.content, viewed.run) : 0,
    }));
  }

  dismiss(playerId: number, id: string): void {
    const { storage } = this.#services;
    if (partyOfRun(id) || !storage.huntRuns.find(playerId, id)) throw noSuchRun();
    const key = { playerId, id };
    const viewed = this.#viewIfReadable(key);
    if (!viewed || scoreOnGivingUp(viewed.house.content, viewed.run) === 0)
      storage.huntRuns.remove(id);
    else this.#runs.update(key, ({ house, run }) => giveUp(house.content, run));
  }

  /** Stops the clocks of an expelled player, so that they lose no time. */
  pauseAllOf(playerId: number): void {
    for (const id of this.#services.storage.huntRuns.unfinishedIds(playerId)) {
      this.#viewIfReadable({ playerId, id }, ({ run }) => pauseRun(run));
    }
  }

  /** Room is made first, so that a dismissed run is scored before its save can make it practice. */
  #add(playerId: number, toDismiss: string | undefined, create: () => RunInHouse): string {
    const makeRoom = planSpaceForRun(this, playerId, toDismiss);
    return this.#services.storage.transaction(() => {
      makeRoom();
      return this.#runs.add(playerId, create());
    });
  }

  /** A damaged run has no `viewed`. One whose time turns out to be up is left out. */
  #viewAll(playerId: number): { id: string; viewed: ViewedRun | undefined }[] {
    return this.#services.storage.huntRuns
      .unfinishedIds(playerId)
      .map((id) => ({ id, viewed: this.#viewIfReadable({ playerId, id }) }))
      .filter(({ viewed }) => !viewed?.run.ended);
  }

  /** A loaded save has progress without commands, and an old command may have left the transcript. */
  #wasPlayed(loaded: LoadedRun): boolean {
    const { visited, opened, mostCarried } = loaded.run;
    if (visited.length > 1 || opened.length > 0 || mostCarried > 0) return true;
    const replies = this.#runs.view(loaded, 0).transcript;
    return replies[0]?.number !== 1 || replies.some(({ echo }) => echo !== undefined);
  }

  /** Whether a try at the daily challenge is unfinished and still ranked. */
  #isLive(key: RunKey): boolean {
    const isKept = this.#services.storage.huntRuns.find(key.playerId, key.id);
    const run = isKept && this.#viewIfReadable(key)?.run;
    return run !== undefined && !run.ended && isRankedDaily(run);
  }

  /** One damaged run must not take the front page down with it. */
  #viewIfReadable(key: RunKey, change?: (loaded: LoadedRun) => void): ViewedRun | undefined {
    try {
      const loaded = change ? this.#runs.update(key, change) : this.#runs.read(key);
      return { ...loaded, view: this.#runs.view(loaded) };
    } catch (error) {
      if (error instanceof DamagedRun) return undefined;
      throw error;
    }
  }
}

/** Loading a save from elsewhere and restarting leaves a run that is ranked, but is not the daily. */
function isRankedDaily({ daily, practice }: Run): boolean {
  return daily !== undefined && !practice;
}

/** A damaged run has no view, and is listed so that it can be dismissed. */
function offerToContinue(id: string, viewed: ViewedRun | undefined): Unfinished {
  const run = { game: 'hunt', runId: id, link: runPath(id) } as const;
  if (!viewed)
    return { ...run, title: 'A damaged hunt', detail: 'It cannot be opened', damaged: true };
  const { view } = viewed;
  if (viewed.run.challenge === 'first-try')
    return { ...run, title: 'A friend’s challenge', detail: `${view.title}, ${progressOf(view)}` };
  const title = view.daily
    ? `Daily ${view.practice ? 'practice' : 'challenge'}, ${dayAndMonth(view.daily)}`
    : `${view.title}${view.practice ? ', practice' : ''} on ${DIFFICULTY_TITLES[view.difficulty]}`;
  const detail = view.daily ? `${view.title}, ${progressOf(view)}` : progressOf(view);
  return { ...run, title, detail };
}
