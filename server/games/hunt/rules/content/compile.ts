import { assemble } from './assemble.ts';
import { CHECKS, type Mistake } from './checks.ts';
import type { Content } from './content.ts';
import { filesSchema } from './schemas.ts';

/** Throws at the first mistake, naming its file and field. */
export function compileHouse(files: unknown): Content {
  const parsed = filesSchema.safeParse(files);
  if (!parsed.success) throw errorFor(parsed.error.issues);
  const content = assemble(parsed.data);
  for (const check of CHECKS) {
    const mistakes = [...check(content)];
    if (mistakes.length > 0) throw errorFor(mistakes);
  }
  return content;
}

function errorFor(mistakes: readonly Mistake[]): Error {
  const [file, ...field] = mistakes[0]?.path.map(String) ?? [];
  return new Error(`${file}.json, ${field.join('.') || 'top level'}: ${mistakes[0]?.message}`);
}
