import { describe, expect, it } from 'vitest';
import { launchSpit } from '../../../../server/games/phack-man/rules/systems/alien-attacks.ts';
import {
  healthShareOf,
  hurt,
} from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { releaseShockwave } from '../../../../server/games/phack-man/rules/systems/lives.ts';
import { addAlien } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { DAMAGE_TYPES } from '../../../../server/games/phack-man/rules/tables/aliens.ts';
import { emptyFloor } from '../support.ts';
import { lift, loose, spitIn } from './support.ts';

function slay(run, count) {
  for (let kills = 0; kills < count; kills++)
    hurt(run.state, loose(run, 'walker', 8, 50), 99, 'kinetic');
}

describe('colours', () => {
  it.each([
    ['green', 20, [10, 10, 10]],
    ['amber', 30, [10, 15, 5]],
    ['red', 40, [10, 5, 15]],
  ] as const)(
    '%s has %i health, and takes kinetic, energy and blast as %j',
    (colour, health, losses) => {
      const { state } = emptyFloor();
      const aliens = DAMAGE_TYPES.map((type) => {
        const alien = addAlien(state, 'walker', { x: 8, y: 8 }, { colour });
        hurt(state, alien, 10, type);
        return alien;
      });
      expect(aliens.map((alien) => health - alien.health)).toEqual(losses);
      expect(aliens.map(healthShareOf)).toEqual(losses.map((loss) => (health - loss) / health));
    },
  );

  it("are drawn by the floor's odds", () => {
    const { state } = emptyFloor({ floor: 6 });
    const counts = { green: 0, amber: 0, red: 0 };
    for (let born = 0; born < 2000; born++)
      counts[addAlien(state, 'walker', { x: 8, y: 8 }).colour] += 1;
    expect(Object.values(counts).map((count) => Math.round(count / 200))).toEqual([2, 6, 2]);
  });
});

describe('a kill', () => {
  it('counts once, however many blows land together', () => {
    const run = emptyFloor();
    const walker = loose(run, 'walker', 8, 50);
    for (const damage of [15, 15, 15]) hurt(run.state, walker, damage, 'kinetic');
    expect(run.state.events.map(({ kind }) => kind)).toEqual(['hurt', 'kill']);
    expect([run.floor.aliens, run.ledger.kills]).toEqual([[], 1]);
  });

  it("drops one science node, until the floor's allowance is gone", () => {
    const run = emptyFloor();
    run.floor.scienceLeft = 3;
    slay(run, 5);
    expect(run.floor.nodes).toMatchObject(Array(3).fill({ kind: 'science', x: 8, y: 50 }));
  });

  it('scores only in the horde, and only for the 15 s that the quickest carry takes', () => {
    const run = emptyFloor();
    slay(run, 3);
    expect(run.ledger.points).toEqual({});
    slay(lift(run), 2);
    expect(run.ledger.points).toEqual({ horde: 40 });
    slay(run.seconds(15), 1);
    slay(run.ticks(1), 500);
    expect(run.ledger.points).toEqual({ horde: 60 });
  });
});

describe('the shockwave', () => {
  it('clears ordinary aliens and spit within 4 along the rails, and spares a boss', () => {
    const run = emptyFloor();
    loose(run, 'insatiable', 36, 32);
    launchSpit(run.state, { x: 32, y: 29 }, 'down');
    launchSpit(run.state, { x: 32, y: 26 }, 'down');
    const spared = [loose(run, 'speedy', 37, 32), loose(run, 'bloat', 31, 32)];
    releaseShockwave(run.state, run.janitor);
    expect(run.floor.aliens).toEqual(spared);
    expect(spared[1].health).toBe(600);
    expect(spitIn(run)).toMatchObject([{ y: 26 }]);
  });
});
