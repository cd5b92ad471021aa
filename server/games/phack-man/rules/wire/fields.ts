/** How one value becomes a whole number, and comes back. */
export interface Field<Value> {
  pack(value: Value): number;
  unpack(code: number): Value;
}

/** A field for every property, so that the compiler notices one that a view has gained. */
export type Fields<Row> = { [Key in keyof Row]-?: Field<Row[Key]> };

export const whole: Field<number> = inSteps(1);

export const flag: Field<boolean> = { pack: Number, unpack: Boolean };

export function inSteps(perUnit: number): Field<number> {
  return { pack: (value) => Math.round(value * perUnit), unpack: (code) => code / perUnit };
}

/** Rounds up, so that only an empty gauge reads as empty. */
export function gauge(perUnit: number): Field<number> {
  return { ...inSteps(perUnit), pack: (value) => Math.ceil(value * perUnit) };
}

export function oneOf<const Value>(table: readonly Value[]): Field<Value> {
  return {
    pack: (value) => table.indexOf(value),
    unpack(code) {
      if (code in table) return table[code] as Value;
      throw new RangeError(`No entry ${code} among ${table.join(', ')}`);
    },
  };
}

export function keyOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Field<Key> {
  return oneOf(Object.keys(table) as Key[]);
}

export function maybe<Value>(field: Field<Value>): Field<Value | undefined> {
  return {
    pack: (value) => (value === undefined ? 0 : field.pack(value) * 2 + 1),
    unpack: (code) => (code === 0 ? undefined : field.unpack((code - 1) / 2)),
  };
}
