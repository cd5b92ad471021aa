import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { janitorAt } from './model/crew.ts';
import { endRun } from './model/score.ts';
import type { Janitor, State } from './model/state.ts';
import { beginStop, comeBack, pause, standReady } from './systems/attendance.ts';
import { applyOrder } from './systems/orders.ts';
import { choosePerk } from './systems/perks.ts';
import { buyDrone, buyUpgrade, fitMod, undoUpgrade } from './systems/shop.ts';
import type { DroneKind, GadgetKind } from './tables/gadgets.ts';
import type { GunKind } from './tables/guns.ts';
import type { PerkId } from './tables/perks.ts';
import { levelOf, type UpgradeId } from './tables/upgrades.ts';

/**
 * What a player asks for from a menu. `bought` and `level` repeat what the menu showed, so that a
 * command which arrives twice acts once.
 */
export type Command =
  | { kind: 'pause' | 'openMenu' | 'resume' | 'giveUp' | 'nextFloor' }
  | { kind: 'selectGadget'; gadget: GadgetKind }
  | { kind: 'choosePerk'; perk: PerkId; floor?: number | undefined }
  | { kind: 'fitGun'; gun: GunKind }
  | { kind: 'buyDrone'; drone: DroneKind; bought?: number | undefined }
  | { kind: 'buyUpgrade' | 'undoUpgrade'; upgrade: UpgradeId; level?: number | undefined };

/**
 * Returns the reason if the command is refused, in which case it changes nothing.
 * A finished run ignores every command.
 */
export function applyCommand(state: State, seat: Seat, command: Command): string | undefined {
  const janitor = janitorAt(state, seat);
  if (state.phase === 'over' || isRepeat(state, janitor, command)) return undefined;
  switch (command.kind) {
    case 'selectGadget':
      return applyOrder(state, janitor, { kind: 'select', gadget: command.gadget });
    case 'choosePerk':
      return choosePerk(state, command.perk, command.floor);
    case 'fitGun':
      return fitMod(state, janitor, command.gun);
    case 'buyDrone':
      return buyDrone(state, janitor, command.drone);
    case 'buyUpgrade':
      return buyUpgrade(state, janitor, command.upgrade);
    case 'undoUpgrade':
      return undoUpgrade(state, command.upgrade);
    default:
      PHASE_CHANGES[command.kind](state, janitor);
      return undefined;
  }
}

/** These are never refused. One that does not fit the phase does nothing. */
const PHASE_CHANGES = {
  pause,
  openMenu: (state, janitor) => beginStop(state, janitor, 'menu'),
  resume: comeBack,
  giveUp: (state) => endRun(state, 'abandoned'),
  nextFloor: standReady,
} satisfies Record<string, (state: State, janitor: Janitor) => unknown>;

function isRepeat({ upgrades }: State, janitor: Janitor, command: Command): boolean {
  switch (command.kind) {
    case 'buyDrone':
      return command.bought !== undefined && command.bought < janitor.dronesBought;
    case 'buyUpgrade':
      return command.level !== undefined && command.level <= levelOf(upgrades, command.upgrade);
    case 'undoUpgrade':
      return command.level !== undefined && command.level > levelOf(upgrades, command.upgrade);
    default:
      return false;
  }
}
