/** Players' reports of published houses, and what the admin does about them. */
import type { AdminList, Publication } from '../../../../db/hunt/publications.ts';
import type { HouseReport } from '../../../../db/hunt/reports.ts';
import type { HuntStorage } from '../../../../db/hunt/runs.ts';
import type { Clock } from '../../../platform/clock.ts';
import { printableText } from '../../../platform/printable-text.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Audit } from '../../../portal/admin/audit.ts';
import { houseCodeIn, spelled } from '../house-ids.ts';
import { noSuchHouse } from '../play/houses.ts';

export const MAX_REASON_LENGTH = 300;
/** Of one house. More would tell the admin nothing new. */
export const MAX_WAITING_REPORTS = 50;
const ROWS_PER_PAGE = 25;

export interface ReportedHouse extends Publication {
  waitingReports: number;
}

interface Services {
  storage: HuntStorage;
  clock: Clock;
  audit: Audit;
}

export class Reports {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  hasReported(playerId: number, code: string): boolean {
    return this.#services.storage.huntReports.has(playerId, code);
  }

  add(playerId: number, { code, authorId }: Publication, typed: string): void {
    const { storage, clock } = this.#services;
    if (authorId === playerId) throw new Refusal('conflict', 'This is your own house.');
    if (this.hasReported(playerId, code)) return;
    const reason = printableText(typed, 'A report', MAX_REASON_LENGTH);
    if (storage.huntReports.countWaiting(code) >= MAX_WAITING_REPORTS) {
      throw new Refusal('conflict', 'Thank you. The admin has many reports of this house already.');
    }
    storage.huntReports.add(playerId, code, reason, clock.now());
  }

  /** Pages count from 1. */
  houses(list: AdminList, page: number): { rows: ReportedHouse[]; hasMore: boolean } {
    const { huntPublications } = this.#services.storage;
    const rows = huntPublications.forAdmin(list, (page - 1) * ROWS_PER_PAGE, ROWS_PER_PAGE + 1);
    return {
      rows: rows.slice(0, ROWS_PER_PAGE).map((house) => this.#counted(house)),
      hasMore: rows.length > ROWS_PER_PAGE,
    };
  }

  housesBy(authorId: number): ReportedHouse[] {
    const houses = this.#services.storage.huntPublications.ofAuthor(authorId);
    return houses.map((house) => this.#counted(house));
  }

  countReportedHouses(): number {
    return this.#services.storage.huntReports.countHousesWaiting();
  }

  /** Any house, open or not. */
  house(typed: string): ReportedHouse {
    const code = houseCodeIn(typed);
    const house = code && this.#services.storage.huntPublications.find(code);
    if (!house) throw noSuchHouse();
    return this.#counted(house);
  }

  about({ code }: Publication): HouseReport[] {
    return this.#services.storage.huntReports.latestAbout(code, MAX_WAITING_REPORTS);
  }

  /** Hiding a house answers its reports. */
  setHidden(house: Publication, isHidden: boolean): void {
    const { storage, clock } = this.#services;
    if (Boolean(house.isHidden) === isHidden) return;
    storage.transaction(() => {
      storage.huntPublications.setHidden(house.code, isHidden ? clock.now() : null);
      if (isHidden) storage.huntReports.close(house.code);
      this.#record(isHidden ? 'hide-work' : 'restore-work', house);
    });
  }

  dismiss(house: ReportedHouse): void {
    const { storage } = this.#services;
    if (house.waitingReports === 0) return;
    storage.transaction(() => {
      storage.huntReports.close(house.code);
      this.#record('clear-work', house);
    });
  }

  #counted(house: Publication): ReportedHouse {
    const waitingReports = this.#services.storage.huntReports.countWaiting(house.code);
    return { ...house, waitingReports };
  }

  #record(action: `${'hide' | 'restore' | 'clear'}-work`, house: Publication): void {
    const subject = { work: `house ${spelled(house.code)}`, playerId: house.authorId };
    this.#services.audit.record({ action, subject, note: house.title });
  }
}
