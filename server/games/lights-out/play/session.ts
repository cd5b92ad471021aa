import { type Templates, template } from '../../../http/templates.ts';
import type { LineUp, Session, SessionEvents } from '../../../party/activity.ts';
import { fragment, type Screen } from '../../../party/regions.ts';
import type { Member, Roster } from '../../../party/roster.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { BotSkill } from '../rules/bots/bot.ts';
import type { Setup } from '../rules/state.ts';
import { Match, type MatchServices } from './match.ts';
import { type MatchView, matchView } from './view.ts';

export type MatchSettings = Omit<Setup, 'seats'>;

export interface SessionServices extends MatchServices {
  templates: Templates;
}

const matchScreen = template<MatchView & { code: string }>('lights-out/match/screen');
const overlay = template<MatchView & { code: string }>('lights-out/match/overlay');

/** A match, as its room sees it. */
export class MatchSession implements Session {
  readonly match: Match;
  readonly #templates: Templates;

  constructor(
    lineUp: LineUp<BotSkill>,
    settings: MatchSettings,
    room: SessionEvents,
    services: SessionServices,
  ) {
    function callOff(reason: string): void {
      room.announce(`${reason}, so that match does not count.`);
      room.ended();
    }

    this.#templates = services.templates;
    this.match = new Match(lineUp, settings, services, {
      changed: room.changed,
      decided: ({ began, players }) => room.finished(began ? players : []),
      expired: room.ended,
      overdue: (player) => room.announce('was away too long, and is out of the match.', player),
      abandoned: () => callOff('Everyone lost the connection'),
      failed: () => callOff('Something broke on our side'),
    });
  }

  get isWaitingForPlayer(): boolean {
    return this.match.isWaitingForPlayer;
  }

  screenFor(member: Member, { code, roster }: { code: string; roster: Roster }): Screen {
    const view = matchView(roster, this.match, member);
    return {
      id: view.matchId,
      className: 'match',
      render: () => this.#templates.render(matchScreen, { ...view, code }),
      regions: { 'room-overlay': fragment(this.#templates, overlay, view, { code }) },
    };
  }

  hasQuit(member: Member): boolean {
    return this.match.hasQuit(member);
  }

  leave(member: Member, why: 'left' | 'dropped'): void {
    void this.match.quit(member, why === 'dropped' ? 'overdue' : 'quit');
  }

  connect(member: Member, upgrade: Upgrade): void {
    this.match.connect(member, upgrade);
  }

  close(why: 'over' | 'stopping'): void {
    this.match.close(why);
  }
}
