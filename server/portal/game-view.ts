import { createHash } from 'node:crypto';
import type { KeyTable } from './key-table.ts';
import type { GameId, GameListing } from './listing.ts';

/** A listing as templates see it, with a default for whatever the game left out. */
export interface GameView {
  id: GameId;
  title: string;
  shortTitle: string;
  /** Paths below static/. */
  art: { poster: string; badge: string; preview: string; achievement(id: string): string };
  pitch: string;
  players: string;
  play: { action: string; fields: Readonly<Record<string, string>> };
  withFriends: string | undefined;
  noScores: { title: string; hint: string };
  dailyPitch: string;
  linkTag: string | undefined;
  keys: KeyTable | undefined;
}

type HasAsset = (source: string) => boolean;

export function gameView(listing: Omit<GameListing, 'boards'>, hasAsset: HasAsset): GameView {
  const { id, title, poster } = listing;
  const own = (file: string, fallback: string): string =>
    hasAsset(`${id}/art/${file}`) ? `${id}/art/${file}` : fallback;
  const badge = own('badge.svg', 'portal/art/brand/mark.svg');
  return {
    id,
    title,
    shortTitle: listing.shortTitle ?? title,
    art: {
      poster: own('poster.svg', 'portal/art/brand/poster.svg'),
      badge,
      preview: own('preview.jpg', 'portal/art/preview.jpg'),
      achievement: (name) => own(`achievements/${name}.svg`, badge),
    },
    pitch: poster.pitch,
    players: poster.players,
    play: { fields: {}, ...poster.play },
    withFriends: poster.withFriends,
    noScores: listing.noScores ?? { title: 'No scores yet', hint: 'Play and your name goes here.' },
    dailyPitch: listing.dailyPitch ?? 'The same game for everyone',
    linkTag: listing.linkTag,
    keys: listing.keys,
  };
}

/** Results outlive their game's listing, and are then shown under its id. */
export function unlistedGameView(id: GameId, hasAsset: HasAsset): GameView {
  const poster = { pitch: '', players: '', play: { action: '' } };
  return gameView({ id, title: id, poster, achievements: [] }, hasAsset);
}

/** The games' colours. It is a file because the content security policy forbids inline styles. */
export function themeSheet(listings: readonly GameListing[]): { path: string; css: string } {
  // In the layer of site.css, so that a game's own styles outrank it.
  const css = `@layer site{${listings.map(themeRules).join('')}}`;
  const hash = createHash('sha256').update(css).digest('hex').slice(0, 8).toUpperCase();
  return { path: `/assets/themes-${hash}.css`, css };
}

function themeRules({ id, theme }: GameListing): string {
  if (!theme) return '';
  const { night, surface, accent, soft, series } = theme;
  return (
    `[data-game="${id}"]{--night:${night};--surface:${surface};--accent:${accent};--hue-soft:${soft}}\n` +
    `[data-series="${id}"]{--series:${series}}\n`
  );
}
