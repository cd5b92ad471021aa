import { oneOf, readFields } from '../http/fields.ts';
import { Refusal } from '../platform/refusal.ts';
import type { GameId } from '../portal/listing.ts';
import type { Activity, Fields, NightLength, SettingValues } from './activity.ts';

export const NIGHT_MINUTES: Record<NightLength, number> = { short: 20, long: 45 };

/** A ready-made night, and how many of its rounds have been played. */
export interface Plan {
  length: NightLength;
  played: number;
}

export interface SavedProgramme {
  game: GameId | undefined;
  settings: Record<GameId, SettingValues>;
  plan: Plan | undefined;
}

/** What a room plays next: the host's choice, or the next round of a ready-made night. */
export class Programme {
  readonly activities: readonly Activity[];
  /** Each game keeps its own while another is played. */
  readonly #settings = new Map<GameId, SettingValues>();
  #activity: Activity | undefined;
  #plan: Plan | undefined;

  constructor(activities: readonly Activity[], activity: Activity | undefined) {
    this.activities = activities;
    this.#activity = activity;
  }

  /** Missing until a game is chosen, and once a ready-made night has run out. */
  get activity(): Activity | undefined {
    return this.#activity;
  }

  get settings(): SettingValues {
    return this.#activity ? this.#settingsOf(this.#activity) : {};
  }

  get plan(): Plan | undefined {
    return this.#plan;
  }

  /** The games take turns. */
  roundsOf(length: NightLength): { activity: Activity; fields: Fields }[] {
    return this.activities
      .flatMap((activity) =>
        activity.readyMade[length].map((fields, turn) => ({ activity, fields, turn })),
      )
      .sort((a, b) => a.turn - b.turn);
  }

  find(game: GameId | undefined): Activity | undefined {
    return this.activities.find(({ look }) => look.game.id === game);
  }

  /** Sets the fields that are given, as a form sends them. If one is refused, nothing changes. */
  configure({ game, ...fields }: Readonly<Record<string, unknown>>): void {
    const ids = this.activities.map(({ look }) => look.game.id);
    const activity =
      game === undefined ? this.#activity : this.find(readFields(oneOf('The game', ids), game));
    if (!activity) {
      if (Object.keys(fields).some((name) => this.#isSetting(name))) {
        throw new Refusal('conflict', 'Choose a game first.');
      }
      return;
    }
    const kept = asFields(this.#settingsOf(activity));
    this.#settings.set(
      activity.look.game.id,
      readFields(activity.settings, { ...kept, ...fields }),
    );
    if (activity !== this.#activity) this.#plan = undefined;
    this.#activity = activity;
  }

  /** Without a length, the host chooses each round again. */
  follow(length: NightLength | undefined): void {
    this.#plan = length && { length, played: 0 };
    this.#selectPlannedRound();
  }

  /** A round has counted. */
  advance(): void {
    if (this.#plan) this.#plan = { ...this.#plan, played: this.#plan.played + 1 };
    this.#selectPlannedRound();
  }

  save(): SavedProgramme {
    const settings = Object.fromEntries(this.#settings);
    return { game: this.#activity?.look.game.id, settings, plan: this.#plan };
  }

  /** Settings that no longer hold, such as a house that has gone, go back to their defaults. */
  restore({ game, settings, plan }: SavedProgramme): void {
    for (const [id, values] of Object.entries(settings)) {
      const parsed = this.find(id)?.settings.safeParse(asFields(values));
      if (parsed?.success) this.#settings.set(id, parsed.data);
    }
    this.#activity = this.find(game);
    this.#plan = plan;
  }

  #selectPlannedRound(): void {
    if (!this.#plan) return;
    const next = this.roundsOf(this.#plan.length)[this.#plan.played];
    this.#activity = next?.activity;
    if (!next) return;
    this.#settings.set(next.activity.look.game.id, next.activity.settings.parse(next.fields));
  }

  #settingsOf(activity: Activity): SettingValues {
    const { id } = activity.look.game;
    const settings = this.#settings.get(id) ?? activity.settings.parse({});
    this.#settings.set(id, settings);
    return settings;
  }

  #isSetting(name: string): boolean {
    return this.activities.some((activity) => name in this.#settingsOf(activity));
  }
}

function asFields(settings: SettingValues): Fields {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)]));
}
