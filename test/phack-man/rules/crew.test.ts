import { describe, expect, test } from 'vitest';
import { InputQueue } from '../../../server/arena/input-queue.ts';
import { ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { applyCommand } from '../../../server/games/phack-man/rules/commands.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { isSpot } from '../../../server/games/phack-man/rules/maze/grid.ts';
import { IDLE } from '../../../server/games/phack-man/rules/model/input.ts';
import { screenOf } from '../../../server/games/phack-man/rules/screens/screen.ts';
import { kill } from '../../../server/games/phack-man/rules/systems/alien-state.ts';
import { stepAway } from '../../../server/games/phack-man/rules/systems/attendance.ts';
import { lift, passGate } from '../../../server/games/phack-man/rules/systems/crucible.ts';
import { hordeOf } from '../../../server/games/phack-man/rules/systems/horde.ts';
import { hitJanitor } from '../../../server/games/phack-man/rules/systems/lives.ts';
import {
  nextFloor,
  pauseUnattended,
} from '../../../server/games/phack-man/rules/systems/phases.ts';
import { CREW } from '../../../server/games/phack-man/rules/tables/crew.ts';
import { NODES } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { sweep } from '../../support/sweep.ts';
import { loose, nest } from './aliens/support.ts';
import { emptyFloor, GATE_AT } from './support.ts';

const RIGHT = { steer: 'right' };
const USE = { order: { kind: 'use' } };
const HAND_OVER = { order: { kind: 'handOver' } };
const pingAt = (x, y) => ({ order: { kind: 'ping', at: { x, y } } });

/** A crew along the lattice's middle rail, one at each x. */
function crewAt(...xs) {
  const run = emptyFloor({ crew: xs.length });
  const { state } = run;
  for (const [seat, x] of xs.entries()) {
    Object.assign(state.crew[seat], { x, y: 32, facing: 'right' });
  }
  return {
    run,
    state,
    crew: state.crew,
    /** Each seat holds its input, or sends nothing. */
    play(ticks, ...held) {
      const inputs = held.flatMap((input, seat) =>
        input ? { seat, input: { ...IDLE, ...input } } : [],
      );
      for (let tick = 0; tick < ticks; tick++) phackMan.step(state, inputs);
    },
    ask: (seat, kind, details = {}) => applyCommand(state, seat, { kind, ...details }),
    hit: (seat) => hitJanitor(state, state.crew[seat]),
    view: (seat) => phackMan.viewFor(state, seat),
    heard: (seat) => phackMan.viewFor(state, seat).events.map(({ kind }) => kind),
    each: (field) => state.crew.map((janitor) => janitor[field]),
  };
}

/** The same, with the Crucible in the first seat's hands. */
function carrying(...xs) {
  const team = crewAt(...xs);
  lift(team.state, team.crew[0]);
  team.play(1);
  return team;
}

test.each(sweep(20))(
  'on ship %i, four begin apart, and on the floor that one would have',
  (seed) => {
    const [solo, { crew, floor }] = [1, CREW.most].map((crew) => phackMan.start({ crew }, seed));
    const layoutOf = ({ chart, chartRevision, ...layout }) => layout;
    expect(layoutOf(floor)).toEqual(layoutOf(solo.floor));
    expect(new Set(crew.map(({ x, y }) => `${x} ${y}`)).size).toBe(CREW.most);
    expect(crew.filter((janitor) => !isSpot(floor.terrain, janitor))).toEqual([]);
  },
);

describe('what is whose', () => {
  test('industry is shared, and a power node charges every battery', () => {
    const { state, crew, play, view, each } = crewAt(8, 50);
    const { industry } = state;
    for (const janitor of crew) janitor.battery = 5;
    state.floor.nodes.push(
      { id: 900, kind: 'industry', points: 10, x: 8, y: 32 },
      { id: 901, kind: 'power', points: 50, x: 50, y: 32 },
    );
    play(1);
    expect(view(1)).toMatchObject({ industry: industry + NODES.industryEach, cells: 1 });
    expect(each('battery')).toEqual([100, 100]);
  });

  test('the active gadget, drones and their sounds are each janitor’s own', () => {
    const { state, ask, view, heard } = crewAt(8, 50);
    state.industry = 100;
    ask(1, 'selectGadget', { gadget: 'spreadMine' });
    ask(1, 'openMenu');
    expect(ask(0, 'buyDrone', { drone: 'pulseDrone' })).toBe('Drones are sold in the gadget menu.');
    expect(ask(1, 'buyDrone', { drone: 'pulseDrone' })).toBeUndefined();
    expect(view(0)).toMatchObject({ activeGadget: 'fixedTurret', drones: [] });
    expect(view(1)).toMatchObject({ activeGadget: 'spreadMine', drones: [{ kind: 'pulseDrone' }] });
    expect([0, 1].map((seat) => heard(seat).includes('select'))).toEqual([false, true]);
  });

  test('anyone may fit a mod that one has bought, and undoing it takes it off them all', () => {
    const { state, ask, each } = crewAt(8, 20, 50);
    Object.assign(state, { phase: 'between', science: 100 });
    ask(0, 'buyUpgrade', { upgrade: 'arc' });
    ask(1, 'fitGun', { gun: 'arc' });
    expect(each('gun')).toEqual(['arc', 'arc', 'stock']);
    ask(2, 'undoUpgrade', { upgrade: 'arc' });
    expect(each('gun')).toEqual(['stock', 'stock', 'stock']);
  });

  test('sight is shared, and a mate’s shots are marked as theirs', () => {
    const { run, play, view } = crewAt(8, 50);
    const seen = loose(run, 'walker', 50, 38);
    loose(run, 'walker', 32, 32);
    play(1, undefined, { shoot: true });
    const [mine, theirs] = [view(0), view(1)];
    expect(mine.aliens.map(({ id }) => id)).toEqual([seen.id]);
    expect([mine.shots, theirs.shots]).toMatchObject([[{ byMate: true }], [{ byMate: false }]]);
    const marks = ({ events }) => events.find(({ kind }) => kind === 'shot').byMate;
    expect([marks(mine), marks(theirs)]).toEqual([true, undefined]);
  });
});

describe('stops', () => {
  test('a builder stands still and builds, while time and a mate go on', () => {
    const { state, play, view, each } = crewAt(32, 8);
    play(1, USE);
    play(60, RIGHT, RIGHT);
    play(1, { order: { kind: 'place', gadget: 'spreadMine', at: { x: 35, y: 32 }, facing: 'up' } });
    expect(each('x')[0]).toBe(32);
    expect(each('x')[1]).toBeGreaterThan(12);
    expect(state).toMatchObject({ tick: 62, floor: { gadgets: [{ kind: 'spreadMine' }] } });
    expect(view(0).phase).toBe('building');
    expect(view(1)).toMatchObject({ phase: 'playing', mates: [{ id: 0, busy: true }] });
  });

  test('the menu covers one screen, even when all have it open, and is no shelter', () => {
    const { state, ask, play, hit, view } = crewAt(32, 8);
    ask(0, 'openMenu');
    expect([0, 1].map((seat) => screenOf(state, seat, false).screen)).toEqual(['menu', undefined]);
    ask(1, 'openMenu');
    play(10);
    hit(0);
    expect(state.tick).toBe(10);
    expect(view(0)).toMatchObject({ phase: 'playing', me: { down: true } });
  });
});

describe('a fall', () => {
  test('costs no life, and leaves a janitor unable to walk, shoot or build', () => {
    const { state, hit, play, view } = crewAt(32, 8);
    hit(0);
    play(30, { ...RIGHT, ...USE, shoot: true });
    expect(view(0)).toMatchObject({ phase: 'playing', shots: [], me: { x: 32, down: true } });
    expect(view(1).mates).toMatchObject([{ down: true, bleedSeconds: 10 }]);
    expect(state.lives).toBe(4);
  });

  test('is mended for nothing by a mate who stays close', () => {
    const { crew, hit, play, view } = crewAt(32, 30);
    hit(0);
    play(CREW.reviveTicks / 2);
    expect(view(0).me.revived).toBe(0.5);
    crew[1].x = 29;
    play(1);
    crew[1].x = 30;
    play(CREW.reviveTicks - 1);
    expect(crew[0].down).toBe(true);
    play(1);
    expect(view(0).me).toMatchObject({ down: false, invulnerable: true, lives: 4 });
  });

  test('costs a life if nobody comes, but never the last while someone stands', () => {
    const { state, crew, hit, play } = crewAt(32, 8);
    state.lives = 2;
    hit(0);
    play(CREW.bleedTicks);
    expect([state.lives, crew[0].down]).toEqual([1, false]);
    play(ticksIn(3));
    hit(0);
    play(2 * CREW.bleedTicks);
    expect([state.lives, crew[0].down, state.phase]).toEqual([1, true, 'playing']);
  });

  test('of the last one standing costs one life and stands them all up, or ends the run', () => {
    const { state, hit, play, each } = crewAt(8, 32, 50);
    state.lives = 2;
    [0, 1, 2].forEach(hit);
    expect([state.lives, ...each('down')]).toEqual([1, false, false, false]);
    play(ticksIn(3));
    [0, 1, 2].forEach(hit);
    expect(state).toMatchObject({ lives: 0, ending: 'killed' });
  });

  test('leaves nobody lying for good when the last one standing drops', () => {
    const { state, crew, hit, play } = crewAt(32, 8);
    hit(0);
    stepAway(state, crew[1]);
    play(CREW.bleedTicks - 1);
    expect(state.lives).toBe(4);
    play(1);
    expect([state.lives, crew[0].down]).toEqual([3, false]);
  });
});

describe('the Crucible', () => {
  test('is lifted once, by one, whatever the others hold', () => {
    const { state, crew, play, each } = crewAt(8, 20, 50);
    Object.assign(state, { cells: 9 });
    state.floor.gate.found = true;
    for (const janitor of crew.slice(0, 2)) Object.assign(janitor, { x: 2, y: 2 });
    play(ticksIn(4), { secure: true }, { secure: true }, {});
    expect(each('carrying')).toEqual([true, false, false]);
    expect(state.floor.crucible.liftedAt).toBeLessThan(ticksIn(2));
  });

  test('silences its carrier’s guns, and no escort’s', () => {
    const { state, play } = carrying(32, 8);
    play(1, { shoot: true }, { shoot: true });
    expect(state.floor.shots.map(({ seat }) => seat)).toEqual([1]);
  });

  test('is handed to the nearest free mate in reach, and not straight on', () => {
    const { play, each, heard } = carrying(32, 34, 33, 32);
    play(1, undefined, undefined, undefined, USE);
    play(1, HAND_OVER, undefined, HAND_OVER);
    expect(each('carrying')).toEqual([false, false, true, false]);
    expect(heard(2)).toContain('liftRefused');
    play(CREW.handoverTicks);
    play(1, undefined, undefined, HAND_OVER);
    expect(each('carrying')).toEqual([true, false, false, false]);
  });

  test('gains nothing from Siphon while it lies still', () => {
    const { run, state, ask, play } = carrying(32, 8);
    state.perks = ['siphon'];
    state.floor.crucible.energyTicks = 100;
    ask(0, 'pause');
    play(1);
    kill(state, loose(run, 'walker', 50, 50));
    expect(state.floor.crucible.energyTicks).toBe(100);
  });

  test('stays with its carrier when nobody is in reach', () => {
    const { play, each } = carrying(32, 35);
    play(1, HAND_OVER, HAND_OVER);
    expect(each('carrying')).toEqual([true, false]);
  });

  test.each([
    ['falls', ({ hit }) => hit(0)],
    ['drops', ({ state, crew }) => stepAway(state, crew[0])],
  ])('lies where a carrier %s, keeping its energy, until a mate takes it on', (_, mishap) => {
    const team = carrying(32, 26);
    const { state, crew, play, each } = team;
    const { crucible } = state.floor;
    mishap(team);
    const { energyTicks } = crucible;
    play(ticksIn(5));
    expect(crucible).toMatchObject({ x: 32, y: 32, energyTicks });
    expect(each('carrying')).toEqual([false, false]);
    play(60, undefined, RIGHT);
    expect(each('carrying')).toEqual([false, true]);
    expect(crucible.energyTicks).toBeLessThan(energyTicks);
    Object.assign(crew[1], GATE_AT);
    play(1);
    expect(state.phase).toBe('between');
  });
});

describe('aliens', () => {
  function headingOf({ run, play }) {
    const alien = loose(run, 'insatiable', 32, 32);
    play(1);
    return alien.facing;
  }

  test('chase the nearest janitor who is standing', () => {
    const [down, away] = [crewAt(8, 44), crewAt(8, 44)];
    down.hit(1);
    away.ask(1, 'pause');
    expect([crewAt(8, 44), down, away].map(headingOf)).toEqual(['right', 'left', 'left']);
  });

  test('go for the carrier, unless an escort is in their faces', () => {
    expect([carrying(8, 38), carrying(8, 36)].map(headingOf)).toEqual(['left', 'right']);
  });

  test('spit at whoever is in line', () => {
    const { run, state, crew, play } = crewAt(8, 38);
    nest(run, 'thorn', 33, 32);
    play(ticksIn(2));
    expect([crew[0].down, crew[1].down, state.lives]).toEqual([false, true, 4]);
  });

  test('come in greater numbers, and sooner, for each janitor present', () => {
    const [one, three] = [crewAt(8), crewAt(8, 20, 32)];
    const factor = 1 + 2 * CREW.hordePerMate;
    const { brood, everySeconds } = hordeOf(one.state);
    expect(hordeOf(three.state)).toMatchObject({
      brood: Math.round(brood * factor),
      everySeconds: everySeconds / factor,
    });
    for (const seat of [1, 2]) three.ask(seat, 'pause');
    expect(hordeOf(three.state)).toEqual(hordeOf(one.state));
  });
});

describe('a ping', () => {
  test('shows to everyone, even in the dark, and fades', () => {
    const { play, view, heard } = crewAt(8, 20);
    play(1, pingAt(60, 60));
    expect(view(1).pings).toEqual([{ id: 0, x: 60, y: 60 }]);
    expect(heard(1)).toContain('ping');
    play(CREW.pingTicks);
    expect(view(1).pings).toEqual([]);
  });

  test('replaces its owner’s last, twice a second at most, and stays on the floor', () => {
    const { state, play, view } = crewAt(8, 20);
    play(1, pingAt(10, 10));
    play(CREW.pingEveryTicks - 1, pingAt(255, 0));
    expect(view(1).pings).toEqual([{ id: 0, x: 10, y: 10 }]);
    play(1, pingAt(255, 0));
    expect(view(1).pings).toEqual([{ id: 0, x: state.floor.chart.width, y: 0 }]);
  });
});

describe('a janitor whose player is away', () => {
  test('comes to no harm while the rest play on, and returns shielded', () => {
    const { run, state, crew, ask, play, view } = crewAt(32, 8);
    stepAway(state, crew[0]);
    loose(run, 'walker', 32, 32, { restingUntil: Infinity });
    play(CREW.longAbsenceTicks, RIGHT);
    expect(view(0)).toMatchObject({ phase: 'paused', me: { x: 32, down: false, battery: 100 } });
    expect(view(1)).toMatchObject({ phase: 'playing', mates: [{ away: true }] });
    ask(0, 'resume');
    play(1, RIGHT);
    expect(view(0)).toMatchObject({ phase: 'playing', me: { invulnerable: true, down: false } });
    expect(crew[0].x).toBeGreaterThan(32);
  });

  test('gets no shield from a short pause', () => {
    const { ask, play, view } = crewAt(32, 8);
    ask(0, 'pause');
    play(ticksIn(1));
    ask(0, 'resume');
    expect(view(0).me.invulnerable).toBe(false);
  });

  test('costs no life by lying down', () => {
    const { state, ask, hit, play } = crewAt(32, 8);
    hit(0);
    ask(0, 'pause');
    play(2 * CREW.bleedTicks);
    expect(state.lives).toBe(4);
  });

  test('stops time if nobody else is left, and the first one back starts it', () => {
    const { state, ask, play, view, each } = carrying(32, 8);
    const { tick } = state;
    for (const seat of [1, 0]) ask(seat, 'pause');
    play(60);
    expect([state.tick, ...each('carrying')]).toEqual([tick, true, false]);
    ask(1, 'resume');
    play(1);
    expect([state.tick, view(0).phase, view(1).phase]).toEqual([tick + 1, 'paused', 'playing']);
  });
});

describe('between floors', () => {
  function atTheGate() {
    const team = carrying(8, 32, 50);
    team.hit(1);
    passGate(team.state);
    return team;
  }

  test('the crew goes on when the last is ready, with the fallen on their feet', () => {
    const { state, ask, play, each } = atTheGate();
    for (const seat of [0, 0, 2]) ask(seat, 'nextFloor');
    play(60);
    expect(screenOf(state, 0, false)).toMatchObject({ ready: true, waitingFor: [1] });
    ask(1, 'nextFloor');
    expect(state).toMatchObject({ phase: 'countdown', floor: { number: 2 } });
    expect([...each('down'), ...each('ready')]).not.toContain(true);
  });

  test('the forecast is of the horde that this crew will meet', () => {
    const { state } = atTheGate();
    const { horde, spawners } = screenOf(state, 0, false).workshop.next;
    nextFloor(state);
    expect(horde.size).toBe(spawners * hordeOf(state).brood);
  });

  test('nobody waits for one who leaves, who is still away on the next floor', () => {
    const { state, crew, ask, play, each } = atTheGate();
    for (const seat of [0, 2]) ask(seat, 'nextFloor');
    stepAway(state, crew[1]);
    play(1);
    expect([state.floor.number, ...each('away')]).toEqual([2, false, true, false]);
  });

  test('after everyone has left, each must say again that they are ready', () => {
    const { state, ask, play } = atTheGate();
    ask(0, 'nextFloor');
    pauseUnattended(state);
    play(1);
    ask(0, 'resume');
    play(1);
    expect(state.phase).toBe('between');
  });
});

describe('late inputs', () => {
  const walking = (steps) => Array(steps).fill({ ...IDLE, ...RIGHT });

  /** The first seat is silent for ten ticks, and then twenty steps arrive at once. */
  function afterAGap(inStoppedTime) {
    const { state, crew, ask } = crewAt(8, 32);
    const queue = new InputQueue();
    function tick() {
      const inputs = [];
      queue.take((input) => inputs.push({ seat: 0, input }));
      phackMan.step(state, inputs);
    }
    if (inStoppedTime) pauseUnattended(state);
    for (let gap = 0; gap < 10; gap++) tick();
    for (const seat of [0, 1]) ask(seat, 'resume');
    queue.add({ first: 1, inputs: walking(20) });
    for (let later = 0; later < 5; later++) tick();
    return { steps: Math.round((crew[0].x - 8) * 10), ticks: state.tick };
  }

  test('make good a gap in play, without hurrying anyone’s world', () => {
    expect(afterAGap(false)).toEqual({ steps: 10, ticks: 15 });
  });

  test('gain nothing from a gap in stopped time', () => {
    expect(afterAGap(true)).toEqual({ steps: 5, ticks: 5 });
  });

  test('keep their order: the step that follows the end of building is taken', () => {
    const { state, crew, play } = crewAt(8, 32);
    play(1, USE);
    play(1);
    const late = [{ ...IDLE, order: { kind: 'resume' } }, ...walking(1)];
    phackMan.step(
      state,
      late.map((input) => ({ seat: 0, input })),
    );
    expect(crew[0].x).toBeCloseTo(8.1);
  });
});
