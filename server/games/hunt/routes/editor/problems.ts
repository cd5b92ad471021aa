/** The Problems panel: what is wrong with a draft, and where to mend it. */
import { template } from '../../../../http/templates.ts';
import type { Verdict } from '../../editor/checker.ts';
import { type Draft, editPath } from '../../editor/drafts.ts';

export interface ProblemsModel {
  problems: { where: string; message: string; href: string }[];
  route: string[] | undefined;
}

export const problemsPanel = template<ProblemsModel>('hunt/editor/problems');

export function problemsModel({ id }: Draft, { problems, route }: Verdict): ProblemsModel {
  return {
    problems: problems.map(({ message }) => ({ where: 'The house', message, href: editPath(id) })),
    route,
  };
}
