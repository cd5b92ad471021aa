/** What a run's picture shows, as the names of drawings in static/hunt/art and in words. */
import type { HuntView } from '../rules/index.ts';

export interface PictureModel {
  drawing: string | undefined;
  /** The layers of the drawing to lay over it. */
  changes: string[];
  visitors: string[];
  isInBeam: boolean;
  /** In the last scene: the player, and how it went. */
  finale: { costume: string; won: boolean } | undefined;
  /** Shown in a frame, where there is no drawing. */
  plaque: string;
  /** For those who cannot see it. */
  description: string;
}

const names = new Intl.ListFormat('en-GB');

export function pictureModel({ title, room, paused, ending, costume }: HuntView): PictureModel {
  const bare = { changes: [], visitors: [], isInBeam: false, finale: undefined, plaque: title };
  if (ending) {
    const { name, picture } = ending.setting;
    return {
      ...bare,
      drawing: picture && `rooms/${picture}`,
      finale: { costume, won: ending.won },
      description: `${name}, at the end. You stand ${ending.won ? 'in a spotlight' : 'in the gloom'}.`,
    };
  }
  // A pause is no time to study the room.
  if (paused) return { ...bare, drawing: undefined, description: title };

  const visitors = room.visitors.map(({ label }) => label);
  const sentences = [
    room.dark ? 'Darkness.' : `${room.name}.`,
    room.searched.length > 0 && `Searched: ${names.format(room.searched)}.`,
    visitors.length > 0 && `Here: ${names.format(visitors)}.`,
  ];
  return {
    drawing: room.dark ? 'overlays/dark' : room.picture && `rooms/${room.picture}`,
    changes: room.dark ? [] : [...new Set(room.changes)],
    visitors: [...new Set(room.visitors.map(({ picture }) => `overlays/${picture}`))],
    isInBeam: room.beam,
    finale: undefined,
    plaque: room.name,
    description: sentences.filter(Boolean).join(' '),
  };
}
