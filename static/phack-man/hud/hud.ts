import type { View } from '../../../server/games/phack-man/rules/model/view.ts';
import {
  carryRefusal,
  priceFor,
  waitingBomb,
} from '../../../server/games/phack-man/rules/systems/placement.ts';
import { ALIENS } from '../../../server/games/phack-man/rules/tables/aliens.ts';
import { deckOf } from '../../../server/games/phack-man/rules/tables/decks.ts';
import { energySecondsOn, planOf } from '../../../server/games/phack-man/rules/tables/floors.ts';
import { DRONES, GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import { BATTERY, CHAIN, JANITOR } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { statsOf } from '../../../server/games/phack-man/rules/tables/upgrades.ts';
import { createPool, Sprite } from '../../arena/sprite.ts';
import type { Plan } from '../build-cursor.ts';
import { isLifted, namesIn } from '../crew.ts';
import { createBuildPanel } from './build-panel.ts';
import { goalIn } from './goal.ts';
import { createMateList } from './mates.ts';
import { createPrompts } from './prompts.ts';

export interface Hud {
  /** Cheap enough to call every frame. */
  update(view: View, plan: Plan | undefined, elapsedMs: number): void;
}

const POINTS = new Intl.NumberFormat('en');

export function createHud(root: HTMLElement): Hud {
  const page = new Sprite(root);
  const names = namesIn(root);
  const secureButton = page.part('[data-name="Secure"]');
  const floor = page.part('#floor');
  const score = page.part('#score');
  const goal = page.part('.hud-goal');
  const countdown = page.part('.hud-countdown');
  const drawSupplies = createSupplies(page);
  const drawChain = createChain(page.part('.hud-chain'));
  const drawGauges = createGauges(page);
  const drawGadget = createGadgetCard(page);
  const drawBuildPanel = createBuildPanel(page);
  const drawPrompts = createPrompts(page, names);
  const drawMates = createMateList(page, names);

  return {
    update(view, plan, elapsedMs) {
      floor.attribute('data-floor', String(view.floor));
      floor.text(`Floor ${view.floor}`);
      score.attribute('data-score', String(view.score));
      score.text(POINTS.format(view.score));
      goal.text(goalIn(view, names));
      goal.attribute('data-urgent', isLifted(view) || view.me.down);
      countdown.text(view.phase === 'countdown' ? String(view.countdown) : '');
      countdown.attribute('data-deck', view.phase === 'countdown' && deckOf(view.floor).name);
      secureButton.text(view.me.carrying && view.mates.length > 0 ? 'Pass' : 'Secure');
      drawSupplies(view);
      drawMates(view);
      drawChain(view.chain);
      drawGauges(view);
      drawGadget(view);
      drawBuildPanel(plan);
      drawPrompts(view, elapsedMs);
    },
  };
}

/** The player's lives, drones, battery, industry, science and power cells. */
function createSupplies(page: Sprite): (view: View) => void {
  const crew = page.part('.hud-crew');
  const lives = crew.part('.hud-lives');
  const hearts = Array.from({ length: JANITOR.lives.max }, () => lives.add('hud-art'));
  for (const heart of hearts) heart.attribute('data-art', 'life');
  const droneRow = crew.part('.hud-drones');
  const drawBattery = createMeter(page.part('.hud-battery .meter'));
  const industry = page.part('#industry');
  const science = page.part('#science');
  const cells = page.part('#cells');
  const drawDrones = createPool(
    () => droneRow.add('hud-art'),
    (icon, { kind, barriers }: View['drones'][number]) => {
      icon.attribute('role', 'img');
      icon.attribute('aria-label', DRONES[kind].name);
      icon.attribute('data-art', kind);
      icon.attribute('data-barrier', barriers > 0);
    },
  );

  return (view) => {
    const { cellsNeeded } = planOf(view.floor);
    lives.attribute('aria-label', view.me.lives === 1 ? '1 life' : `${view.me.lives} lives`);
    for (const [index, heart] of hearts.entries()) heart.show(index < view.me.lives);
    drawDrones(view.drones);
    drawBattery(view.me.battery / BATTERY.full);
    count(industry, view.industry);
    count(science, view.science);
    // Lifting the Crucible spends the cells, so there is no target to show.
    count(cells, view.cells, isLifted(view) ? '' : `/${cellsNeeded}`);
    cells.attribute('data-enough', !isLifted(view) && view.cells >= cellsNeeded);
  };
}

function count(counter: Sprite, amount: number, suffix = ''): void {
  counter.attribute('data-count', String(amount));
  counter.text(amount + suffix);
}

/** The multiplier, once there is one, and how long is left to keep it. */
function createChain(plate: Sprite): (chain: View['chain']) => void {
  const factor = plate.part('b');
  const length = plate.part('small');
  const drawTimeLeft = createMeter(plate.part('.meter'));
  return ({ links, multiplier, timeLeft }) => {
    plate.show(multiplier > 1);
    plate.attribute('data-most', multiplier === CHAIN.mostMultiplier);
    factor.text(`×${multiplier}`);
    length.text(`Chain ${links}`);
    drawTimeLeft(timeLeft);
  };
}

/** The big bars: the Crucible as it fills and drains, a boss, and a power node's surge. */
function createGauges(page: Sprite): (view: View) => void {
  const drawCrucible = createGauge(page.part('.hud-gauge--crucible'));
  const drawBoss = createGauge(page.part('.hud-gauge--boss'));
  const drawSurge = createGauge(page.part('.hud-gauge--surge'));

  return (view) => {
    const { crucible, boss, surge, floor } = view;
    const { lifted, energySeconds } = crucible;
    // Rounded down, as the score at the gate is.
    if (isLifted(view))
      drawCrucible(energySeconds / energySecondsOn(floor), `${Math.floor(energySeconds)} s`);
    else drawCrucible(lifted || undefined, 'Filling');
    drawSurge(surge || undefined, 'Run them down!');
    drawBoss(boss?.health, boss ? ALIENS[boss.kind].name : '');
  };
}

function createGauge(gauge: Sprite): (share: number | undefined, words: string) => void {
  const label = gauge.part('b');
  const drawMeter = createMeter(gauge.part('.meter'));
  return (share, words) => {
    gauge.show(share !== undefined);
    label.text(words);
    drawMeter(share ?? 0);
  };
}

/** The active gadget, with its price and how many are out. */
function createGadgetCard(page: Sprite): (view: View) => void {
  const card = page.part('.hud-gadget');
  const art = card.part('.hud-art');
  const name = card.part('.hud-gadget__name');
  const price = card.part('.hud-gadget__price');
  const placed = card.part('.hud-gadget__placed');

  return ({ activeGadget, gadgets, perks, upgrades, industry, me }) => {
    const cost = priceFor(activeGadget, { me, perks });
    const type = GADGETS[activeGadget];
    const out = gadgets.filter(({ kind }) => kind === activeGadget).length;
    const { limit } = statsOf(activeGadget, upgrades);
    const armed = waitingBomb(activeGadget, gadgets);
    const isBarred = carryRefusal(activeGadget, me) !== undefined;
    art.attribute('data-art', activeGadget);
    name.text(type.name);
    price.text(String(cost));
    price.attribute('data-barred', !armed && industry < cost);
    if (armed) placed.text(armed.timer ? 'Charging' : 'Armed');
    else placed.text(isBarred ? 'Hands full' : `${out} of ${limit} out`);
    placed.attribute('data-barred', isBarred || out >= limit);
  };
}

const LOW_SHARE = 0.25;

/** A `role="meter"` element from 0 to 100, whose `.meter__fill` is scaled so that nothing is laid out. */
function createMeter(meter: Sprite): (share: number) => void {
  const fill = meter.part('.meter__fill');
  return (share) => {
    meter.attribute('aria-valuenow', String(Math.ceil(share * 100)));
    meter.attribute('data-low', share <= LOW_SHARE);
    fill.style('transform', `scaleX(${share.toFixed(2)})`);
  };
}
