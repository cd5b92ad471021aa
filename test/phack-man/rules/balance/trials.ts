/** What a perk is worth: one floor played with it and without it, from the same start. */
import { TICKS_PER_SECOND } from '../../../../server/arena/protocol/arena-game.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { Distances } from '../../../../server/games/phack-man/rules/maze/distances.ts';
import { IDLE } from '../../../../server/games/phack-man/rules/model/input.ts';
import { CRUCIBLE } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { arrivalAt } from '../autoplayer/arrival.ts';
import { autoplay } from '../autoplayer/play.ts';
import { STYLES } from '../autoplayer/styles.ts';

/** What is left at the end of a floor, in seconds of the Crucible's energy. A hit spills about three. */
const WORTH = { life: 6, drone: 3, industry: 1 / 20, secondPlayed: -1 / 30 };
/** About what a gate's refund leaves him with. */
const INDUSTRY = 120;

const isDone = ({ phase }) => phase === 'between';
const isAboutToLift = ({ crew }) => crew[0].liftTicks === CRUCIBLE.liftTicks - 1;

/** For each perk, how much more slack the floor ends with than it does with none, over the whole `floor` or just the `carry`. */
export function gainsIn({ build, floor, seed }, perks, span) {
  const style = STYLES[build];
  const arrive = (held) =>
    Object.assign(arrivalAt(floor, style, seed, { perks: held }), { industry: INDUSTRY });
  const prepared = autoplay(arrive([]), style, isAboutToLift);
  const finish = (state) => {
    phackMan.step(state, [{ seat: 0, input: { ...IDLE, secure: true } }]);
    return slackOf(autoplay(state, style, isDone));
  };
  const carry = (held) => finish(Object.assign(structuredClone(prepared), { perks: held }));
  const whole = (held) => finish(autoplay(arrive(held), style, isAboutToLift));
  const baseline = carry([]);
  return perks.map((perk) => (span === 'floor' ? whole([perk]) : carry([perk])) - baseline);
}

/** A lost floor counts the walk that was left against it. */
function slackOf({ floor, crew, lives, industry, ledgers, ending }) {
  const { terrain, gate, crucible, payout } = floor;
  const seconds =
    ending && ending !== 'victory'
      ? -new Distances(terrain, gate).to(crucible) / CRUCIBLE.routeTilesPerSecond
      : crucible.energyTicks / TICKS_PER_SECOND;
  return (
    seconds +
    WORTH.life * (lives - (payout?.lives ?? 0)) +
    WORTH.drone * crew[0].drones.length +
    WORTH.industry * (industry - (payout?.industry ?? 0)) +
    (WORTH.secondPlayed * ledgers.at(-1).ticks) / TICKS_PER_SECOND
  );
}
