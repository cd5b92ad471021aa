/** A house as one file, to keep, to hand on or to edit by hand. */
import { z } from 'zod';
import { Refusal } from '../../../platform/refusal.ts';
import { linesOf, parseJson } from '../houses/json.ts';
import {
  type HouseDocument,
  houseSchema,
  mendReferences,
  mistakesIn,
  type Problem,
} from '../rules/index.ts';
import { refuseIfTooLarge } from './limits.ts';

export const SCHEMA_PATH = '/hunt/house.schema.json';

const MAX_LISTED = 5;
const MAX_NAME_LENGTH = 60;

const envelope = z.looseObject({
  $schema: z.string().optional(),
  /** It was exported with loose ends, so they are no reason to refuse it. */
  unfinished: z.boolean().optional(),
});

export function fileOf(document: HouseDocument, origin: string): string {
  const copy = structuredClone(document);
  const looseEnds = [...mendReferences(copy), ...mistakesIn(copy).mendable];
  const top = { $schema: origin + SCHEMA_PATH, ...(looseEnds.length > 0 && { unfinished: true }) };
  return `${JSON.stringify({ ...top, ...document }, null, 2)}\n`;
}

/** In plain letters and digits, which every header and file system takes. */
export function fileNameOf({ title }: HouseDocument): string {
  const words =
    title
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '')
      .match(/[a-z\d]+/g) ?? [];
  return `${[...words, 'house'].join('-').slice(0, MAX_NAME_LENGTH)}.json`;
}

/** Refuses a mistake by its line and field. An empty field is no mistake, since a draft may have one. */
export function houseIn(text: string): HouseDocument {
  const { data } = envelope.safeParse(parseJson(text));
  if (!data || !('version' in data || 'rooms' in data)) {
    throw new Refusal(
      'invalid',
      'That file is not a house. Choose one that was downloaded from a house’s page.',
    );
  }
  const { $schema, unfinished, ...document } = data;
  if (typeof document.version === 'number' && document.version > 1) {
    const message = `Version ${document.version} is from a newer release of the arcade. This one reads version 1.`;
    throw refusalOf(text, [{ path: ['version'], message }]);
  }
  const lost = mendReferences(document);
  const { unreadable, mendable } = mistakesIn(document);
  if (unreadable.length > 0) throw refusalOf(text, unreadable);
  const house = document as HouseDocument;
  refuseIfTooLarge(house, JSON.stringify(house));
  if (!unfinished && lost.length + mendable.length > 0)
    throw refusalOf(text, [...lost, ...mendable]);
  return house;
}

function refusalOf(text: string, problems: readonly Problem[]): Refusal {
  const listed = problems.slice(0, MAX_LISTED);
  const lines = linesOf(
    text,
    listed.map(({ path }) => path),
  );
  const sentences = listed.map(
    ({ path, message }, at) => `Line ${lines[at]}, ${path.join('.') || 'top level'}: ${message}`,
  );
  const more = problems.length - listed.length;
  return new Refusal(
    'invalid',
    [...sentences, ...(more > 0 ? [`And ${more} more.`] : [])].join(' '),
  );
}

export function jsonSchema(): object {
  const file = houseSchema.extend(envelope.shape).meta({ title: 'A Curfew Arcade house' });
  return z.toJSONSchema(file, {
    io: 'input',
    // One value may stand for a list of wordings, or for every difficulty, which zod cannot see.
    override({ zodSchema: { _zod }, jsonSchema }) {
      if (_zod.def.type !== 'pipe' || _zod.def.in._zod.def.type !== 'transform') return;
      const several = { ...jsonSchema };
      const one = several.items ?? several.additionalProperties;
      for (const key of Object.keys(several)) delete jsonSchema[key];
      Object.assign(jsonSchema, { anyOf: [one, several] });
    },
  });
}
