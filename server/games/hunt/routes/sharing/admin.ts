import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ADMIN_LISTS, type AdminList } from '../../../../../db/hunt/publications.ts';
import type { HouseReport } from '../../../../../db/hunt/reports.ts';
import { oneOf, optional, readFields, wholeNumber } from '../../../../http/fields.ts';
import { template } from '../../../../http/templates.ts';
import type { AdminTab } from '../../../../portal/catalogue.ts';
import type { ReportedHouse } from '../../editor/reports.ts';
import type { EditorServices } from '../../editor/services.ts';
import { spelled } from '../../house-ids.ts';
import { stringsIn } from '../../rules/house/authored.ts';

interface ListModel {
  list: AdminList;
  page: number;
  rows: ReportedHouse[];
  hasMore: boolean;
}

interface HouseModel {
  house: ReportedHouse;
  code: string;
  reports: HouseReport[];
  /** Everything that its author wrote, under the document's own headings. */
  parts: { name: string; texts: string[] }[];
}

const listPage = template<ListModel>('hunt/admin/list');
const housePage = template<HouseModel>('hunt/admin/house');

const address = z.object({ code: z.string() });
const listQuery = z.object({
  list: optional(oneOf('The list', ADMIN_LISTS)),
  page: optional(wholeNumber('The page', 1, 1_000_000)),
});

export function housesTab(services: EditorServices): AdminTab {
  const { reports } = services;
  return {
    id: 'houses',
    label: 'Houses',
    routes: (app) => routes(app, services),
    figures() {
      const count = reports.countReportedHouses();
      return [{ label: 'Houses reported', count, path: '/admin/houses', isUrgent: count > 0 }];
    },
    linksFor: (playerId) =>
      reports.housesBy(playerId).map((house) => ({
        title: house.title,
        detail: [
          spelled(house.code),
          house.isHidden && 'hidden',
          house.waitingReports && 'reported',
        ]
          .filter(Boolean)
          .join(', '),
        path: `/admin/houses/${house.code}`,
      })),
  };
}

async function routes(
  app: FastifyInstance,
  { reports, publications }: EditorServices,
): Promise<void> {
  const houseOf = ({ params }: FastifyRequest): ReportedHouse =>
    reports.house(readFields(address, params).code);

  app.get('/houses', ({ query }, reply) => {
    const { list = 'reported', page = 1 } = readFields(listQuery, query);
    return reply.page(listPage, { list, page, ...reports.houses(list, page) });
  });

  app.get('/houses/:code', (request, reply) => {
    const house = houseOf(request);
    const parts = Object.entries(publications.documentOf(house.code))
      .map(([name, part]) => ({
        name,
        texts: [...new Set(Array.from(stringsIn(part), ([text]) => text))].filter(Boolean),
      }))
      .filter(({ texts }) => texts.length > 0);
    const code = spelled(house.code);
    return reply.page(housePage, { house, code, reports: reports.about(house), parts });
  });

  const actions: Record<string, (house: ReportedHouse) => void> = {
    hide: (house) => reports.setHidden(house, true),
    restore: (house) => reports.setHidden(house, false),
    dismiss: (house) => reports.dismiss(house),
  };
  for (const [name, act] of Object.entries(actions)) {
    app.post(`/houses/:code/${name}`, (request, reply) => {
      const house = houseOf(request);
      act(house);
      return reply.goTo(`/admin/houses/${house.code}`);
    });
  }
}
