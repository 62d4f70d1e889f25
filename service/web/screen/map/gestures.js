// Turns a mouse, a pen or fingers into taps, strokes, pans and zooms. Points are in the canvas's CSS pixels.
import { between, gap } from "./hexes.js";

/** A press that strays no further than this is a tap. */
const SLOP = { mouse: 5, pen: 8, touch: 10 };
const WHEEL_PIXELS = [1, 16, 400];

/**
 * `on` has tap(point), pan(by), zoom(factor, around), hover(point) and stroke(point). That last gives {move, end, cancel} if a drag
 * from there should draw, and then only two fingers or another button pan.
 */
export function watchGestures(canvas, on) {
  const pointers = new Map();
  let press;

  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  function down(event) {
    canvas.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    press?.stroke?.cancel();
    press = pointers.size === 1 && event.button === 0 ? { point, dragged: false } : undefined;
  }

  function move(event) {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (!last) return on.hover(point);
    if (press && !press.dragged) {
      if (gap(point, press.point) <= (SLOP[event.pointerType] ?? SLOP.touch)) return undefined;
      Object.assign(press, { dragged: true, stroke: on.stroke(press.point) });
      on.hover(undefined);
    }
    pointers.set(event.pointerId, point);
    if (press?.stroke) return press.stroke.move(point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    on.pan([0, 1].map((axis) => (point[axis] - last[axis]) / (other ? 2 : 1)));
    return other && gap(last, other) > 0 && on.zoom(gap(point, other) / gap(last, other), between(point, other, 0.5));
  }

  function up(event) {
    if (!pointers.delete(event.pointerId)) return;
    const [ended, lifted] = [press, event.type === "pointerup"];
    press = undefined;
    if (ended?.stroke) ended.stroke[lifted ? "end" : "cancel"]();
    else if (ended && !ended.dragged && lifted) on.tap(ended.point);
  }

  function wheel(event) {
    event.preventDefault();
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * WHEEL_PIXELS[event.deltaMode] * (event.ctrlKey ? 5 : 1);
    on.zoom(Math.exp(-Math.max(-150, Math.min(150, pixels)) / 500), pointOf(event));
  }

  Object.assign(canvas, { onpointerdown: down, onpointermove: move, onpointerup: up, onpointercancel: up });
  canvas.onpointerleave = () => on.hover(undefined);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", wheel, { passive: false });
}
