import type { Invite } from '../../http/shared-origin.ts';
import { type Template, type Templates, template } from '../../http/templates.ts';
import type { GameId } from '../../portal/listing.ts';
import type { Briefing } from '../activity.ts';
import { type Honours, honoursOf, type Person, personOf } from '../awards.ts';
import { Night, type Standing } from '../night.ts';
import {
  type Fragment,
  fragment,
  htmlOf,
  NOTHING,
  type Panel,
  type Regions,
  type Screen,
} from '../regions.ts';
import type { Room } from '../room.ts';
import type { Round } from '../round.ts';
import { positionOf, type Resumption } from '../session.ts';
import { roundNumberOf } from './lobby-models.ts';

/** The longest list that each number of columns holds, short of the last. */
const COLUMN_LIMITS = [6, 16, 27];
const AWARDS_AT_ONCE = 5;
const LEADERS_SHOWN = 3;

type Music = 'lobby' | 'race' | 'placings' | 'podium' | 'none';

interface Row extends Person {
  rank: number;
  points: number;
  /** In the latest round. */
  gained: number | undefined;
  hasClimbed: boolean;
}

interface Lane extends Person {
  /** Missing until they have made some progress. */
  position: number | undefined;
  text: string;
  percent: number;
  isDone: boolean;
}

interface Heading {
  eyebrow: string;
  title: string;
  secondsLeft: number | undefined;
  isPaused: boolean;
  resumption: Resumption | undefined;
}

interface Scene {
  id: string;
  music: Music;
  game: GameId | undefined;
  /** Top to bottom. Each fills an element with its id. */
  parts: Regions;
  /** A game's own picture of the round, which goes below the parts. */
  panel?: Panel;
}

type SceneModel = Pick<Scene, 'music' | 'game'> & {
  html: Record<string, string>;
  panelHtml: string | undefined;
};

const sceneView = template<SceneModel>('party/big-screen/scene');
const joinView = template<Invite & { code: string; count: number; isLocked: boolean }>(
  'party/big-screen/join',
);
const headingView = template<Heading>('party/big-screen/heading');
const briefingView = template<{ eyebrow: string; briefing: Briefing }>('party/big-screen/briefing');
const arrivalsView = template<{ people: (Person & { isAway: boolean })[] }>(
  'party/big-screen/arrivals',
);
const tableView = template<{ id: string; columns: Row[][] }>('party/big-screen/table');
const leadersView = template<{ rows: Row[] }>('party/big-screen/leaders');
const raceView = template<{ columns: Lane[][] }>('party/big-screen/race');
const finaleView = template<Pick<Honours, 'podium'> & { pages: Honours['awards'][] }>(
  'party/big-screen/finale',
);

const WELCOME: Briefing = {
  title: 'Gather round',
  picture: 'portal/art/brand/poster.svg',
  rules: [
    'Join on your phone, and keep the page open.',
    'The host picks a game for each round.',
    'First place wins 100 points, and everyone who plays wins some.',
  ],
};

/**
 * What a room's big screen shows at one moment. Anyone with the code may open one, and the players
 * can see it, so it reads only what an onlooker is given: never a session's notes or a score's facts
 * before the night is over.
 */
export class BigScreen {
  readonly #room: Room;
  readonly #templates: Templates;
  readonly #standings: Standing[];

  constructor(room: Room, templates: Templates) {
    this.#room = room;
    this.#templates = templates;
    this.#standings = room.standings;
  }

  get screen(): Screen {
    const { id, music, game, parts, panel } = this.#scene();
    return {
      id,
      className: 'tv__stage',
      regions: { ...parts, ...panel?.regions },
      render: () => {
        const model = { music, game, html: htmlOf(parts), panelHtml: panel?.render() };
        return this.#templates.render(sceneView, model);
      },
    };
  }

  join(invite: Invite): Fragment {
    const { code, roster, classroom, isCodeHidden } = this.#room;
    if (isCodeHidden) return NOTHING;
    // Each screen may have reached the arcade by another address, so the link is in the key.
    const model = {
      link: invite.link,
      code,
      count: roster.seated.length,
      isLocked: classroom.rules.locked,
    };
    return fragment(this.#templates, joinView, model, invite);
  }

  #scene(): Scene {
    const { round, night } = this.#room;
    if (round?.session) return this.#roundScene(round);
    return night.isFinished ? this.#finale() : this.#lobby();
  }

  #lobby(): Scene {
    const { night, programme, roster, presence, isShowingResults } = this.#room;
    const { activity, settings } = programme;
    const played = night.rounds.length;
    const away = new Set(roster.seated.filter((one) => presence.isAway(one)).map(({ id }) => id));
    const people = this.#standings.map((one) => ({
      ...personOf(one),
      isAway: away.has(one.memberId),
    }));
    const briefing = isShowingResults
      ? undefined
      : activity?.briefing(settings, roster.seated.length);
    const top =
      briefing || played === 0
        ? this.#draw(briefingView, {
            eyebrow: briefing ? `Up next · ${roundNumberOf(this.#room)}` : 'Games night',
            briefing: briefing ?? WELCOME,
          })
        : this.#heading(`After round ${played}`, 'The table');
    const game = activity?.look.game.id;
    return {
      id: `lobby-${played}-${game ?? 'open'}`,
      music: 'lobby',
      game,
      parts: {
        'tv-top': top,
        'tv-main': played === 0 ? this.#draw(arrivalsView, { people }) : this.#table(),
      },
    };
  }

  #roundScene(round: Round): Scene {
    const { id, activity, settings, lineUp, session, isPlaying, result } = round;
    const { title } = activity.briefing(settings, lineUp.players.length);
    const game = activity.look.game.id;
    const outcome = result ? `Round ${this.#room.night.rounds.length} · Results` : 'No result';
    const top = this.#heading(isPlaying ? roundNumberOf(this.#room) : outcome, title, round);
    const parts = { 'tv-top': top, 'tv-aside': this.#table() };
    const panel = session?.bigScreen?.();
    const placings = this.#placings(round);
    // A game that draws itself makes its own sounds.
    if (panel) {
      const leaders = this.#draw(leadersView, { rows: placings.slice(0, LEADERS_SHOWN) });
      const withLeaders = { ...parts, 'tv-leaders': leaders };
      return { id: `show-${id}`, music: 'none', game, parts: withLeaders, panel };
    }
    const main = isPlaying
      ? this.#race(round)
      : this.#draw(tableView, { id: 'placings', columns: inColumns(placings) });
    const music = isPlaying ? 'race' : 'placings';
    return { id: `${music}-${id}`, music, game, parts: { ...parts, 'tv-main': main } };
  }

  #finale(): Scene {
    const { night, programme } = this.#room;
    const results = { rounds: night.rounds, standings: this.#standings };
    const { podium, awards } = honoursOf(results, programme.activities);
    const pages = split(awards, Math.ceil(awards.length / AWARDS_AT_ONCE));
    return {
      id: `podium-${night.id}`,
      music: 'podium',
      game: undefined,
      parts: { 'tv-main': this.#draw(finaleView, { podium, pages }), 'tv-aside': this.#table() },
    };
  }

  #heading(eyebrow: string, title: string, round?: Round): Fragment {
    const msLeft = round?.isPlaying ? round.session?.msLeft?.() : undefined;
    const secondsLeft = msLeft === undefined ? undefined : Math.ceil(msLeft / 1000);
    const resumption = round?.session?.resumption;
    const isPaused = resumption !== undefined || (round?.isPaused ?? false);
    return this.#draw(headingView, { eyebrow, title, secondsLeft, isPaused, resumption });
  }

  #race({ session, lineUp }: Round): Fragment {
    const players = new Map(lineUp.players.map((member) => [member.id, member]));
    const lanes = (session?.progress() ?? [])
      .filter(({ memberId }) => players.has(memberId))
      .map((row, _, rows) => ({ ...row, position: positionOf(row, rows) }))
      .map(({ memberId, text, share, isDone, position }) => ({
        memberId,
        name: players.get(memberId)?.name ?? '',
        avatar: players.get(memberId)?.avatar ?? null,
        position: share > 0 ? position : undefined,
        text,
        percent: Math.round(share * 100),
        isDone,
      }));
    return this.#draw(raceView, { columns: inColumns(lanes) });
  }

  #placings({ result }: Round): Row[] {
    const people = new Map(this.#standings.map((one) => [one.memberId, personOf(one)]));
    return (result?.scores ?? []).flatMap(({ memberId, placing, points }) => {
      const person = people.get(memberId);
      if (!person) return [];
      return { ...person, rank: placing, points, gained: undefined, hasClimbed: false };
    });
  }

  #table(): Fragment {
    const { id, rounds } = this.#room.night;
    const people = this.#standings.map((one) => ({ ...one, id: one.memberId }));
    const earlier = new Night(id, rounds.slice(0, -1)).standingsOf(people);
    const ranksBefore = new Map(earlier.map(({ memberId, rank }) => [memberId, rank]));
    const rows = this.#standings.map(({ memberId, name, avatar, rank, points, scores }) => ({
      memberId,
      name,
      avatar,
      rank,
      points,
      gained: rounds.length > 1 ? scores.at(-1)?.points : undefined,
      hasClimbed: rank < (ranksBefore.get(memberId) ?? rank),
    }));
    return this.#draw(tableView, { id: 'standings', columns: inColumns(rows) });
  }

  #draw<Model extends object>(view: Template<Model>, model: Model): Fragment {
    return fragment(this.#templates, view, model, {});
  }
}

function inColumns<Item>(items: readonly Item[]): Item[][] {
  return split(items, 1 + COLUMN_LIMITS.filter((limit) => items.length > limit).length);
}

/** Into so many runs of one length, but for a shorter last one. */
function split<Item>(items: readonly Item[], count: number): Item[][] {
  const length = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, run) => items.slice(run * length, (run + 1) * length));
}
