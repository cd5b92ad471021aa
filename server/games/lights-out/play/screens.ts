import { type Templates, template } from '../../../http/templates.ts';
import { fragment, htmlOf, type Panel, type Screen } from '../../../party/regions.ts';
import { type Series, tallyOf } from '../../../party/series.ts';
import { MODES, teamOf } from '../rules/modes.ts';
import type { Camper, Match } from './match.ts';
import { replayPath } from './replays.ts';
import type { ClockView, MatchView, SeatedCamper } from './view.ts';

/** What a big screen is given: one cabin to show, and every cabin of the stage to list. */
export interface Show {
  featured: Match;
  heats: readonly { match: Match; title: string }[];
  rule: string;
  /** A games night has none. */
  series?: Series | undefined;
}

interface Feed {
  id: string;
  seats: Camper[];
  /** A finished match is replayed, and a live one watched. */
  tapePath: string | undefined;
}

interface Card {
  caption: string;
  rule: string;
  /** So a screen that saw it end, before a crash took that back, must join it again. */
  isInPlay: boolean;
  heats: { title: string; isFeatured: boolean; campers: (SeatedCamper & { isOut: boolean })[] }[];
}

type MatchModel = Omit<MatchView, 'clock'> & { code: string; drawClock(): string };

const matchScreen = template<MatchModel>('lights-out/match/screen');
const overlay = template<MatchModel>('lights-out/match/overlay');
const clockLine = template<ClockView>('lights-out/match/clock');
const showPanel = template<{ html: Record<string, string> }>('lights-out/show/panel');
const showFeed = template<Feed & { code: string }>('lights-out/show/feed');
const showCard = template<Card>('lights-out/show/card');

/** A member's page. Someone who gives up their seat gets a new arena, to watch in. */
export function screenOf(
  templates: Templates,
  { clock, ...view }: MatchView,
  code: string,
): Screen {
  const line = clock && fragment(templates, clockLine, clock, {});
  const context = { code, drawClock: () => line?.render() ?? '' };
  return {
    id: view.heat && view.mySeat === undefined ? `${view.matchId}-watching` : view.matchId,
    className: 'match',
    render: () => templates.render(matchScreen, { ...view, ...context }),
    regions: {
      'room-overlay': fragment(templates, overlay, view, context),
      // It lies within the overlay, which would otherwise be sent again whenever someone is ready.
      ...(line && { 'scoreboard-clock': line }),
    },
  };
}

/** It holds no place in the cabin. Those come over an onlooker's socket, or from the replay. */
export function bigScreenOf(templates: Templates, show: Show, code: string): Panel {
  const { featured } = show;
  const tapePath = featured.hasReplay ? `${replayPath(featured.id)}/tape` : undefined;
  const id = `show-${featured.id}-${tapePath ? 'replay' : 'live'}`;
  const feed = fragment(templates, showFeed, { id, seats: featured.campers, tapePath }, { code });
  const regions = {
    // A row is replaced whole when its id changes, and an arena must never be morphed.
    'show-feed': new Map([[id, feed]]),
    'show-card': fragment(templates, showCard, cardOf(show), {}),
  };
  return { regions, render: () => templates.render(showPanel, { html: htmlOf(regions) }) };
}

function cardOf({ featured, heats, rule, series }: Show): Card {
  return {
    caption: captionOf(featured),
    // Who goes through from the heats still matters, once one of them is over.
    rule: featured.result && heats.length === 1 ? '' : rule,
    isInPlay: !featured.result,
    heats: heats.map(({ match, title }) => ({
      title,
      isFeatured: match === featured,
      campers: match.campers.map((camper) => ({
        ...camper,
        tally: series && tallyOf(series, match.idOf(camper.seat)),
        isOut: !match.isStanding(camper.seat),
      })),
    })),
  };
}

function captionOf({ result, campers, hasReplay, isHeld }: Match): string {
  if (!result) return isHeld ? 'Paused' : 'Live, in the dark';
  const winner = campers.find(({ seat }) => result.winners.includes(seat));
  if (!hasReplay) return 'No contest';
  const { hasTeams } = MODES[result.mode];
  const news = winner && (hasTeams ? `The ${teamOf(winner.seat)} win` : `${winner.name} wins`);
  return `${news ?? 'A draw'}. Here is the replay`;
}
