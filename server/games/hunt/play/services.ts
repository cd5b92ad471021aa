import type { HuntCardStore } from '../../../../db/hunt/cards.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Portal } from '../../../portal/portal.ts';
import type { Photos } from '../photos/photos.ts';
import type { Printer } from '../photos/printer.ts';
import type { HousePicker } from './house-picker.ts';
import type { Houses } from './houses.ts';
import type { Hunts } from './hunts.ts';
import type { Races } from './races.ts';
import type { Revisions } from './revisions.ts';
import type { Wardrobe } from './wardrobe.ts';

/** What playing and storing a run needs. */
export interface RunServices
  extends Pick<
    Portal,
    'backlog' | 'clock' | 'results' | 'achievements' | 'daily' | 'challenges' | 'log'
  > {
  houses: Houses;
  revisions: Revisions;
  wardrobe: Wardrobe;
  storage: HuntStorage;
}

/** What the hunt's routes are given. */
export interface HuntServices extends Portal {
  hunts: Hunts;
  races: Races;
  housePicker: HousePicker;
  cards: HuntCardStore;
  wardrobe: Wardrobe;
  photos: Photos;
  printer: Printer;
}
