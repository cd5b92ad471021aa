import { TICK_MS } from '../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { PredictedPlayer } from '../../../static/phack-man/local-player.ts';
import { Actions } from '../../../static/portal/input/actions.ts';
import { emptyFloor } from '../rules/support.ts';

/** The lattice, explored, with the janitor at its middle. */
export function exploredFloor(options) {
  const run = emptyFloor(options);
  run.floor.chart.tiles = [...run.floor.terrain.tiles];
  run.floor.chartRevision += 1;
  return run;
}

/** Buttons to press, and the controls that read them. */
export function fakeControls() {
  const actions = new Actions();
  const player = {
    menuToggles: 0,
    tap: undefined,
    down: (action, tilt) => actions.press(action, action, tilt),
    up: (action) => actions.release(action),
    controls: {
      sample() {
        const { tap } = player;
        player.tap = undefined;
        return { ...actions.sample(), tap };
      },
      toggleGadgetMenu: () => player.menuToggles++,
    },
  };
  return player;
}

/** A local player whose server answers on the next tick, or after a delay each way. */
export function localRun(run = exploredFloor(), { upTicks = 0, downTicks = 0 } = {}) {
  const player = fakeControls();
  const look = () => phackMan.viewFor(run.state, 0);
  const queue = [];
  const events = [];
  const upward = Array(upTicks).fill([]);
  const downward = Array(downTicks).fill([look(), 0]);
  let shown = look();
  let lastInput = 0;
  const predicted = new PredictedPlayer(look(), player.controls, ({ inputs }) =>
    queue.push(...inputs),
  );

  function frames(count) {
    for (let frame = 0; frame < count; frame++) {
      player.view = predicted.advance(
        { ...(downTicks ? shown : look()), events: [] },
        TICK_MS + 1e-9,
      );
      events.push(...player.view.events.map(({ kind }) => kind));
      upward.push(queue.splice(0, 1));
      const inputs = upward.shift().map((input) => ({ seat: 0, input }));
      lastInput += inputs.length;
      phackMan.step(run.state, inputs);
      downward.push([look(), lastInput]);
      [shown] = downward[0];
      predicted.reconcile(...downward.shift());
    }
  }

  function press(...actions) {
    for (const action of actions) {
      player.down(action);
      player.up(action);
      frames(8);
    }
  }

  function tapAt(x, y) {
    player.tap = { x, y };
    frames(8);
  }

  return Object.assign(player, { run, predicted, events, frames, press, tapAt });
}
