/** One line of the table. A row with no goal is only reported. */
export interface Row {
  what: string;
  figure: string;
  goal?: string;
  met?: boolean;
}

/** One whose module exports `parts` is given those that were asked for, if not all. */
export type Benchmark = (picked?: string[]) => Promise<Row[]>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A figure that must not be over its limit. */
export function atMost(what: string, value: number, limit: number, unit: string): Row {
  return {
    ...reported(what, value, unit),
    goal: `≤ ${rounded(limit)} ${unit}`,
    met: value <= limit,
  };
}

export function reported(what: string, value: number, unit: string): Row {
  return { what, figure: `${rounded(value)} ${unit}` };
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
