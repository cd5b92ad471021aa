import { expect, test } from 'vitest';
import { CABIN_IDS } from '../../../../server/games/lights-out/rules/cabins/index.ts';
import { Recorder } from '../../../../server/games/lights-out/rules/replay/recorder.ts';
import { Replay } from '../../../../server/games/lights-out/rules/replay/replay.ts';
import { sweep } from '../../../support/sweep.ts';
import { connect } from '../support.ts';
import { playOut } from './support.ts';

function play(mode, skills, seed, more = {}) {
  const cabin = CABIN_IDS[seed % CABIN_IDS.length];
  return playOut(new Map(skills.entries()), seed, { mode, cabin, ...more });
}

test('the better pair of bots usually wins, and always as a pair', () => {
  const skills = ['wakeful', 'nocturnal', 'wakeful', 'nocturnal'];
  const results = sweep(40).map((seed) => play('teams', skills, seed));
  for (const { winners } of results) expect(['0,2', '1,3']).toContain(winners.join());
  const wins = results.filter(({ winners }) => winners.includes(1));
  expect(wins.length / results.length).toBeGreaterThan(0.7);
});

test('bots read their way to a win, and someone who keeps still comes last', () => {
  for (const seed of sweep(24, 4)) {
    const { ending, players } = play('bookworm', ['wakeful', 'idle', 'wakeful', 'wakeful'], seed);
    expect(ending).toBe('target');
    expect(players.at(-1)).toMatchObject({ seat: 1, pages: 0 });
  }
});

test.each(['teams', 'bookworm'])('a replay of %s shows what a player was sent', (mode) => {
  const recorder = new Recorder();
  const essence = ({ mode, comic, others, seesAll }) => [
    mode,
    comic,
    others.map(({ seat }) => seat),
    seesAll,
  ];
  const sent = [];
  const sockets = [];
  play(mode, Array(4).fill('wakeful'), 1, {
    minutes: 1,
    afterTick(state) {
      sockets[0] ??= connect(state, 0);
      if (recorder.follow(state)) sent.push(essence(sockets[0]().view));
    },
  });
  const replay = new Replay(Buffer.concat(recorder.tape));
  expect(sent.map((_, frame) => essence(replay.viewAt(frame, 0)))).toEqual(sent);
});
