/** The Problems panel: what is wrong with a draft, and where to mend it. */
import { template } from '../../../../http/templates.ts';
import type { Verdict } from '../../editor/checker.ts';
import type { Draft } from '../../editor/drafts.ts';
import { featureTitle } from '../../editor/edits/features.ts';
import { entry, type Part, type Path, thingOf, valueAt } from '../../editor/edits/parts.ts';
import { phrasesOf, withPhrases } from '../../editor/edits/plain-text.ts';
import type { Field } from '../../editor/forms/fields.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { capitalised } from '../../rules/prose.ts';
import { addressOf, cardsAt, placeOf } from './place.ts';

/** Finding a problem's field builds its page, so only the first so many are taken that far. */
const MAX_TRACED = 30;

export interface ProblemsModel {
  problems: { where: string; message: string; href: string }[];
  route: string[] | undefined;
}

export const problemsPanel = template<ProblemsModel>('hunt/editor/problems');

export function problemsModel(
  { id, document }: Draft,
  { problems, route }: Verdict,
): ProblemsModel {
  const phrases = phrasesOf(document);
  const located = problems.map(({ path, message }, index) => {
    const part = partOn(document, path);
    const place = part ? placeOf(document, part) : { view: 'house' as const };
    const cards = index < MAX_TRACED ? Object.values(cardsAt(document, place, phrases)).flat() : [];
    const field = fieldOn(
      cards.flatMap(({ fields }) => fields),
      path,
    );
    const isFeature = path[0] === 'features' && !field;
    const name = part ? thingOf(document, part)?.name : isFeature && featureTitle(`${path[1]}`);
    const card = part?.kind === 'room' ? 'ways' : part ? 'thing' : isFeature ? 'features' : 'cover';
    return {
      where: capitalised([name || 'The house', field?.label].filter(Boolean).join(': ')),
      message: capitalised(withPhrases(message, phrases)),
      href: addressOf(id, place, field?.name ?? card),
    };
  });
  return { problems: located, route };
}

function partOn(house: HouseDocument, path: Path): Part | undefined {
  const [table = '', id = '', inner, which = ''] = path.map(String);
  if (table === 'rooms' && inner === 'scenery') {
    // The schema knows scenery by its place in the list, and the other checks by its name.
    const name = valueAt(house, [table, id, inner, which, 'name']) ?? which;
    const part: Part = { kind: 'scenery', id: `${name}`, room: id };
    if (thingOf(house, part)) return part;
  }
  const kinds = { rooms: 'room', items: 'item', doors: 'door', containers: 'container' } as const;
  const kind = entry<Part['kind']>(kinds, table);
  return kind && thingOf(house, { kind, id }) && { kind, id };
}

/** The field that lies furthest along the path. */
function fieldOn(fields: Field[], path: Path): Field | undefined {
  const isScenery = (depth: number): boolean => depth === 3 && path[2] === 'scenery';
  return fields
    .filter((field) =>
      field.path.every((key, depth) => isScenery(depth) || `${key}` === `${path[depth]}`),
    )
    .sort((a, b) => b.path.length - a.path.length)[0];
}
