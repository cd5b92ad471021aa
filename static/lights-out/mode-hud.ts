import { MODES, teamOf } from '../../server/games/lights-out/rules/modes.ts';
import { COMIC, HIT } from '../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../arena/sprite.ts';

/** Adds each player's team, or their pages, to their row of the HUD. */
export function createModeHud(page: Sprite): (view: View) => void {
  const rows = page.parts('.hud-players [data-seat]').map((row) => ({
    row,
    seat: Number(row.element.dataset.seat),
    team: row.part('.team-badge'),
    pages: row.part('.hud-pages'),
  }));

  return ({ mode, comic }) => {
    for (const { row, seat, team, pages } of rows) {
      const { hasTeams } = MODES[mode];
      row.attribute('data-team', hasTeams && teamOf(seat));
      team.show(hasTeams);
      team.attribute('aria-label', teamOf(seat));
      row.attribute('data-pages', comic !== undefined);
      pages.show(comic !== undefined);
      if (!comic) continue;
      const count = comic.pages[seat] ?? 0;
      pages.text(`${count}/${COMIC.pagesToWin}`);
      pages.attribute('aria-label', `${count} of ${COMIC.pagesToWin} pages`);
      pages.attribute('data-reading', comic.holder === seat);
      pages.variable('--read', `${(100 * count) / COMIC.pagesToWin}%`);
    }
  };
}

/** Each has its words in the template, under `data-notice`. */
type ModeNotice = 'Foxes' | 'Herons' | 'grab' | 'lightUp' | 'reading' | 'chase' | 'inBed';

/** What the mode asks of a player now. */
export function modeNoticeFor({ mode, phase, me, comic }: View): ModeNotice | undefined {
  if (!me || phase === 'over') return undefined;
  if (!comic) return MODES[mode].hasTeams && phase === 'countdown' ? teamOf(me.seat) : undefined;
  if (me.stunTicks > HIT.stunTicks) return 'inBed';
  if (comic.holder === undefined) return 'grab';
  if (comic.holder !== me.seat) return 'chase';
  return me.light === 'off' ? 'lightUp' : 'reading';
}
