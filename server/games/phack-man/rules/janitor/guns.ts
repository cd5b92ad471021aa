import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { announce } from '../events.ts';
import { ahead } from '../maze/rails.ts';
import { ledgerOf } from '../score.ts';
import { nextId, type State } from '../state.ts';
import { BATTERY } from '../tuning.ts';
import { GUNS } from '../upgrades/mods.ts';
import { hit, targetsOf } from './bullets.ts';
import { inLine, rangeFrom } from './line-of-fire.ts';

export function shoot(state: State): void {
  const { janitor, floor, tick } = state;
  if (janitor.battery === 0 || tick < janitor.shotAllowedAt) return;
  const gun = GUNS[state.gun];
  // Shots fall between ticks. Keeping the fraction while the trigger is held keeps the rate true.
  const dueAt = tick - janitor.shotAllowedAt < 1 ? janitor.shotAllowedAt : tick;
  janitor.shotAllowedAt = dueAt + TICKS_PER_SECOND / gun.shotsPerSecond;
  ledgerOf(state).shotsFired += 1;
  drain(state, BATTERY.perShot);

  const { x, y, facing } = janitor;
  const tilesLeft = rangeFrom(floor.terrain, janitor, gun);
  if (gun.tilesPerSecond) {
    floor.shots.push({ id: nextId(state), kind: state.gun, x, y, facing, tilesLeft });
    announce(state, { kind: 'shot', x, y });
    return;
  }
  announce(state, { kind: 'arc', x, y, to: ahead(janitor, facing, tilesLeft) });
  for (const target of inLine(targetsOf(state), janitor, tilesLeft)) hit(state, target, gun);
}

export function leakBattery(state: State): void {
  drain(state, BATTERY.leakPerSecond / TICKS_PER_SECOND);
}

function drain(state: State, charge: number): void {
  const { janitor } = state;
  if (janitor.battery === 0) return;
  janitor.battery = Math.max(janitor.battery - charge, 0);
  if (janitor.battery === 0) announce(state, { kind: 'batteryFlat' });
}
