import type { HouseSet } from '../houses/built-in.ts';
import type { Houses } from '../play/houses.ts';
import type { HuntServices } from '../play/services.ts';
import type { Checker } from './checker.ts';
import type { Drafts } from './drafts.ts';
import type { Publications } from './publications.ts';
import type { Reports } from './reports.ts';

/** What the routes for authors are given. */
export interface EditorServices extends HuntServices {
  set: HouseSet;
  houses: Houses;
  drafts: Drafts;
  checker: Checker;
  publications: Publications;
  reports: Reports;
}
