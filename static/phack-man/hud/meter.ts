import type { Sprite } from '../../arena/sprite.ts';

const LOW_SHARE = 0.25;

/** A `role="meter"` element from 0 to 100, whose `.meter__fill` is scaled so that nothing is laid out. */
export function createMeter(meter: Sprite): (share: number) => void {
  const fill = meter.part('.meter__fill');
  return (share) => {
    meter.attribute('aria-valuenow', String(Math.ceil(share * 100)));
    meter.attribute('data-low', share <= LOW_SHARE);
    fill.style('transform', `scaleX(${share.toFixed(2)})`);
  };
}
