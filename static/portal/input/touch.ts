import { type DeviceState, readFourWay, readStick } from './actions.ts';

/** A stick is centred where the finger lands, and a pad on its own middle. */
type TouchKind = 'stick' | 'pad' | 'button';

interface Finger {
  kind: TouchKind;
  /** Begins the name of each control that it works, such as `TouchMove`. */
  name: string;
  /** From the centre, in CSS pixels. */
  dx: number;
  dy: number;
}

const REACH_PX = 44;
const FAR_PX = 2 * REACH_PX;
const DEAD_ZONE = 0.2;

interface Touch extends Finger {
  part: HTMLElement;
  centre: { x: number; y: number };
  downAtMs: number;
  dragged: boolean;
}

/** A stick that is let go sooner, and was never dragged, presses its `Tap` control. */
const TAP_MS = 250;

/**
 * Reads the parts of `surface` that are marked like `data-touch="stick" data-name="Move"`, one
 * finger to each. A held part has `data-held`, and CSS draws it from `--x`, `--y`, `--dx` and `--dy`.
 */
export function listenToTouch(
  surface: HTMLElement,
  update: (state: DeviceState) => void,
  signal: AbortSignal,
): void {
  const touches = new Map<number, Touch>();
  const read = (): DeviceState =>
    new Map([...touches.values()].flatMap((it) => [...readFinger(it)]));

  const down = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse' || !(event.target instanceof Element)) return;
    // Otherwise the browser would follow a tap with the events of a mouse click.
    event.preventDefault();
    const part = event.target.closest<HTMLElement>('[data-touch]');
    if (!part || part.hasAttribute('data-held')) return;
    touches.set(event.pointerId, begin(part, event));
    move(event);
  };

  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const touch = touches.get(pointerId);
    if (!touch) return;
    touch.dx = clientX - touch.centre.x;
    touch.dy = clientY - touch.centre.y;
    touch.dragged ||= readFinger(touch).size > 0;
    drawKnob(touch);
    update(read());
  };

  const lift = (pointerId: number): void => {
    touches.get(pointerId)?.part.removeAttribute('data-held');
    touches.delete(pointerId);
    update(read());
  };

  const up = ({ pointerId, timeStamp }: PointerEvent): void => {
    const touch = touches.get(pointerId);
    if (!touch) return;
    const tapped = !touch.dragged && timeStamp - touch.downAtMs < TAP_MS;
    if (tapped) update(read().set(`${touch.name}Tap`, true));
    lift(pointerId);
  };

  surface.addEventListener('pointerdown', down, { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', ({ pointerId }) => lift(pointerId), { signal });
  addEventListener('blur', () => [...touches.keys()].forEach(lift), { signal });
}

function begin(part: HTMLElement, { clientX, clientY, timeStamp }: PointerEvent): Touch {
  const kind = part.dataset.touch as TouchKind;
  const box = part.getBoundingClientRect();
  const centre =
    kind === 'stick'
      ? { x: clientX, y: clientY }
      : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  part.toggleAttribute('data-held', true);
  part.style.setProperty('--x', `${centre.x - box.x}px`);
  part.style.setProperty('--y', `${centre.y - box.y}px`);
  const name = `Touch${part.dataset.name}`;
  return { part, kind, name, centre, dx: 0, dy: 0, downAtMs: timeStamp, dragged: false };
}

function drawKnob({ part, dx, dy }: Touch): void {
  const scale = Math.min(REACH_PX / Math.hypot(dx, dy), 1);
  part.style.setProperty('--dx', `${dx * scale}px`);
  part.style.setProperty('--dy', `${dy * scale}px`);
}

/** A stick dragged well beyond its rim also holds its `Far` control. */
export function readFinger({ kind, name, dx, dy }: Finger): DeviceState {
  if (kind === 'button') return new Map([[name, true]]);
  if (kind === 'pad') return readFourWay(name, dx / REACH_PX, dy / REACH_PX, DEAD_ZONE);
  const state = readStick(name, dx / REACH_PX, dy / REACH_PX, DEAD_ZONE);
  return Math.hypot(dx, dy) > FAR_PX ? state.set(`${name}Far`, true) : state;
}
