export type Direction = 'Up' | 'Down' | 'Left' | 'Right';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** Left and right keep to their row. Up and down take the next row, so that none is out of reach. */
const SIDEWAYS_COST: Record<Direction, number> = { Left: 20, Right: 20, Up: 0.1, Down: 0.1 };

/** The candidate that a step from `from` should land on, if any lies that way. */
export function nearest<Candidate>(
  from: Box,
  direction: Direction,
  candidates: readonly Candidate[],
  boxOf: (candidate: Candidate) => Box,
): Candidate | undefined {
  const start = facing(from, direction);
  const costed = candidates.flatMap((candidate) => {
    const box = facing(boxOf(candidate), direction);
    if ((box.left + box.right) / 2 <= start.right || box.left <= start.left) return [];
    const ahead = Math.max(box.left - start.right, 0);
    const sideways = Math.max(box.top - start.bottom, start.top - box.bottom, 0);
    return { candidate, cost: ahead + sideways * SIDEWAYS_COST[direction] };
  });
  return costed.sort((a, b) => a.cost - b.cost)[0]?.candidate;
}

/** The box as it would be if `direction` were to the right. */
function facing({ left, right, top, bottom }: Box, direction: Direction): Box {
  return {
    Right: { left, right, top, bottom },
    Left: { left: -right, right: -left, top, bottom },
    Down: { left: top, right: bottom, top: left, bottom: right },
    Up: { left: -bottom, right: -top, top: left, bottom: right },
  }[direction];
}
