import { z } from 'zod';
import { DIRECTIONS } from '../maze/rails.ts';

export const whole = z.int();
export const amount = z.number();
export const point = z.object({ x: amount, y: amount });
export const thing = point.extend({ id: whole });
export const direction = z.enum(DIRECTIONS);

export function keyOf<Key extends string>(
  table: Readonly<Record<Key, unknown>>,
): z.ZodEnum<{ [Same in Key]: Same }> {
  return z.enum(Object.keys(table) as Key[]);
}
