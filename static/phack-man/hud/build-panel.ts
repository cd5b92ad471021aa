import { GADGETS } from '../../../server/games/phack-man/rules/tables/gadgets.ts';
import type { Sprite } from '../../arena/sprite.ts';
import type { Plan } from '../build-cursor.ts';

/** Says what the cursor would do, and which buttons do it. The touch buttons take the same words. */
export function createBuildPanel(page: Sprite): (plan: Plan | undefined) => void {
  const hud = page.part('.hud');
  const panel = page.part('.hud-build');
  const news = panel.part('.hud-build__news');
  const confirming = panel.parts('[data-hint="confirm"]');
  const words = Object.entries(WORDS).flatMap(([name, wordFor]) =>
    page.parts(`[data-word="${name}"]`).map((part) => ({ part, wordFor })),
  );
  const about: Record<string, string> = JSON.parse(page.element.dataset.about ?? '{}');
  const selling = page.parts('[data-hint="sell"]');

  return (plan) => {
    panel.show(plan !== undefined);
    hud.attribute('data-building', plan !== undefined);
    for (const part of selling) part.show(plan?.refund !== undefined);
    for (const { part, wordFor } of words) part.text(wordFor(plan));
    if (!plan) return;
    panel.attribute('data-refused', !plan.allowed);
    news.text((plan.allowed ? undefined : plan.refusal) ?? newsOf(plan, about[plan.gadget]));
    for (const part of confirming) part.show(plan.refusal === undefined);
  };
}

const CONFIRMS = { place: 'Place', aim: 'Confirm', repair: 'Repair', inspect: 'Place' };
const CANCELS = { place: 'Resume', aim: 'Back', repair: 'Resume', inspect: 'Resume' };

const WORDS: Record<string, (plan: Plan | undefined) => string> = {
  move: (plan) => (plan?.step === 'aim' ? 'Aim' : 'Move'),
  confirm: (plan) => (plan ? CONFIRMS[plan.step] : 'Build'),
  cancel: (plan) => (plan ? CANCELS[plan.step] : 'Shoot'),
  refund: (plan) => String(plan?.refund ?? ''),
};

function newsOf({ step, gadget, price }: Plan, about = ''): string {
  const { name } = GADGETS[gadget];
  if (step === 'inspect') return `Your ${name} is ready.`;
  if (step === 'repair') return `Repair every building in range for ${price} industry.`;
  if (step === 'aim') return `Which way should the ${name} face?`;
  return `${name} for ${price} industry. ${about}`;
}
