import type { Strip } from '../../../party/pages/screens.ts';
import type { Rooms } from '../../../party/rooms.ts';
import type { Member } from '../../../party/roster.ts';
import type { RoundContext } from '../../../party/session.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Photos } from '../photos/photos.ts';
import {
  lastReplyNumber,
  limitBrokenBy,
  NOT_IN_A_RACE,
  noteRaceMove,
  perform,
  type RaceSetup,
  startRace,
} from '../rules/index.ts';
import type { Venue } from './houses.ts';
import { Race, type RaceServices, type SavedRace, savedRaceSchema } from './race.ts';
import { partyOfRun, raceRunId } from './race-runs.ts';
import {
  isUpToDate,
  type OpenedRun,
  type RunRequests,
  type Sender,
  type Status,
  takeReceipt,
} from './requests.ts';
import { type LoadedRun, type RunKey, type RunView, runPath } from './run.ts';

interface Services extends Omit<RaceServices, 'closed'> {
  rooms: Rooms;
  photos: Photos;
}

/** The races that are being run, and what a racer's page can ask of them. */
export class Races implements RunRequests {
  readonly #services: Services;
  /** By each of its runs. */
  readonly #races = new Map<string, Race>();

  constructor(services: Services) {
    this.#services = services;
  }

  start(players: readonly Member[], room: RoundContext, venue: Venue, setup: RaceSetup): Race {
    const { runs } = this.#services;
    // A party that was not reopened after a stop leaves its runs behind.
    const earlier = players.flatMap(({ playerId }) => runs.idsOf(playerId));
    runs.retire(earlier.filter((id) => !this.#races.has(id)));

    const run = startRace(venue.house.content, setup);
    const keys = players.map(({ id, playerId }) => ({
      playerId,
      id: raceRunId(room.code, room.roundId, id),
    }));
    runs.deal(keys, venue, run);
    const deadlineMs = setup.untimed ? undefined : run.allowedMs;
    return this.#add(players, room, { elapsedMs: 0, deadlineMs, isPaused: false });
  }

  resume(players: readonly Member[], room: RoundContext, saved: unknown): Race {
    const race = this.#add(players, room, savedRaceSchema.parse(saved));
    race.awaitRacers();
    return race;
  }

  /** For the run's page, while it is where its player belongs. */
  stripFor({ playerId, id }: RunKey): Strip | undefined {
    const code = partyOfRun(id);
    return code ? this.#services.rooms.stripFor(code, playerId, runPath(id)) : undefined;
  }

  open(key: RunKey): OpenedRun {
    return { view: this.look(key) };
  }

  look(key: RunKey, after = 0): RunView {
    return this.#services.runs.view(this.#catchUp(key), after);
  }

  changesSince(key: RunKey, shown: Status, { after = 0 }: Sender): RunView | undefined {
    const loaded = this.#catchUp(key);
    return isUpToDate(loaded.run, shown, after)
      ? undefined
      : this.#services.runs.view(loaded, after);
  }

  command(key: RunKey, text: string, sender: Sender): RunView {
    const { runs, rooms, photos } = this.#services;
    const loaded = this.#catchUp(key);
    const { house, run } = loaded;
    rooms.seen(partyOfRun(key.id) ?? '', key.playerId);
    const problem = limitBrokenBy(house.content.grammar, text);
    if (problem) throw new Refusal('invalid', problem);

    const { isRepeat, lastReplyBefore } = takeReceipt(loaded, sender.nonce);
    if (!isRepeat) {
      // The page keeps a command that is answered so, and sends it again.
      if (this.#races.get(key.id)?.resumption !== undefined && !run.ended)
        throw new Refusal('unavailable', 'The race goes on in a moment.');
      if (run.paused)
        throw new Refusal('conflict', 'The host has paused everyone. Hold on to that.');
      const camera = photos.cameraFor(key, () => runs.view(loaded, lastReplyBefore));
      perform(house.content, run, text, undefined, camera);
      noteRaceMove(run);
      this.#races.get(key.id)?.keep(loaded, { isMove: true });
    }
    return runs.view(loaded, sender.after ?? lastReplyBefore);
  }

  save(key: RunKey): RunView {
    this.#services.runs.load(key);
    throw new Refusal('conflict', NOT_IN_A_RACE.save);
  }

  setPaused(key: RunKey, paused: boolean, { after }: Sender): RunView {
    const view = this.look(key, after);
    if (view.ending || view.paused === paused) return view;
    throw new Refusal('conflict', paused ? NOT_IN_A_RACE.pause : 'Only the host can carry on.');
  }

  /** The clock runs whether or not a page shows it. */
  pageShown(key: RunKey, _watcher: string, after?: number): RunView {
    return this.look(key, after);
  }

  pageHidden(key: RunKey, _watcher: string, after?: number): RunView {
    return this.look(key, after);
  }

  #add(players: readonly Member[], room: RoundContext, saved: SavedRace): Race {
    const closed = ({ runIds }: Race): void => {
      for (const id of runIds) this.#races.delete(id);
    };
    const race = new Race({ ...this.#services, closed }, room, players, saved);
    for (const id of race.runIds) this.#races.set(id, race);
    return race;
  }

  /** The run at present. It is stored only if something has happened, so most polls write nothing. */
  #catchUp(key: RunKey): LoadedRun {
    const { runs } = this.#services;
    const loaded = runs.load(key);
    const { run, stored } = loaded;
    if (stored.isOver) return loaded;
    const race = this.#races.get(key.id);
    race?.advance(loaded);
    if (!race) runs.retire([key.id]);
    else if (run.ended || lastReplyNumber(run) > stored.lastReply)
      race.keep(loaded, { isMove: false });
    else return loaded;
    return runs.load(key);
  }
}
