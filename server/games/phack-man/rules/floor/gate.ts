import { announce } from '../events.ts';
import { FLOORS } from '../floors.ts';
import { refundBuildings } from '../gadgets/trade.ts';
import { endRun } from '../result.ts';
import { award, ledgerOf, wholeSeconds } from '../score.ts';
import type { State } from '../state.ts';
import { JANITOR, NODES, POINTS } from '../tuning.ts';

/** The Crucible has reached the gate with energy to spare. */
export function passGate(state: State): void {
  const { floor, janitor } = state;
  const underPar = Math.max(POINTS.parSeconds - wholeSeconds(ledgerOf(state).ticks), 0);
  award(state, 'gate', POINTS.gatePerFloor * floor.number);
  award(state, 'energy', POINTS.energyPerSecond * wholeSeconds(floor.crucible.energyTicks));
  award(state, 'pace', POINTS.pacePerSecond * underPar);
  if (floor.number === FLOORS.length) {
    award(state, 'victory', POINTS.victory + POINTS.victoryPerLife * janitor.lives);
    endRun(state, 'victory');
    return;
  }
  const lives = janitor.lives < JANITOR.lives.max ? 1 : 0;
  floor.payout = { lives, industry: refundBuildings(state) };
  state.cells = Math.min(state.cells, NODES.cellsKeptAtGate);
  janitor.lives += lives;
  state.phase = 'between';
  announce(state, { kind: 'cleared' });
}
