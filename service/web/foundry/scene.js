// A scene's hex grid, and the party's token on it. A scene's hex is [column, row]; a map's hex plus its `shift` is the scene's.
import { sameHex } from "./tabletop.js";

const MILES_BY_UNIT = [
  [/^(mi|miles?)\.?$/i, 1],
  [/^(km|kilomet(er|re)s?)$/i, 1 / 1.609344],
  [/^leagues?$/i, 3],
];
export const NO_SHIFT = [0, 0];

export const centreOf = (scene, [column, row]) => scene.grid.getCenterPoint({ i: row, j: column });
export const shifted = (hex, shift, sign = 1) => hex.map((number, axis) => number + sign * shift[axis]);

/** The hex under a point, in the numbers of the map that has this shift. */
export function hexAt(scene, point, shift = NO_SHIFT) {
  const { i, j } = scene.grid.getOffset(point);
  return shifted([j, i], shift, -1);
}

/** The point that says where a token stands. A large one's centre may be on a hex's corner or side, so this is a little off it. */
export function footOf(token, position) {
  const [{ x, y }, nudge] = [token.getCenterPoint(position), token.parent.grid.size / 10];
  return { x: x - nudge, y: y - nudge };
}

export const hexUnder = (token, shift) => hexAt(token.parent, footOf(token), shift);

export function selectedToken() {
  if (!canvas.scene?.grid.isHexagonal) throw new Error("this scene does not have a hex grid.");
  const [token] = canvas.tokens.controlled;
  if (!token) throw new Error("select the party's token first.");
  return token.document;
}

export const tokenOf = (ids) => game.scenes.get(ids?.scene)?.tokens.get(ids.token);

/** The layout that a map must have to lie on the scene with this shift. */
export function layoutOf(scene, shift = NO_SHIFT) {
  const [first, right, below] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map((hex) => centreOf(scene, shifted(hex, shift)));
  if (Math.abs(right.y - first.y) > 1) return right.y > first.y ? "odd-q" : "even-q";
  return below.x > first.x ? "odd-r" : "even-r";
}

/** The hexes whose centres lie within the scene's padding. */
export function* hexesOf(scene) {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [left, top] = hexAt(scene, { x: sceneX, y: sceneY });
  const [right, bottom] = hexAt(scene, { x: sceneX + sceneWidth, y: sceneY + sceneHeight });
  for (let column = left - 1; column <= right + 1; column += 1) {
    for (let row = top - 1; row <= bottom + 1; row += 1) {
      const { x, y } = centreOf(scene, [column, row]);
      if (x >= sceneX && y >= sceneY && x <= sceneX + sceneWidth && y <= sceneY + sceneHeight) yield [column, row];
    }
  }
}

/** The miles across a hex, if the grid is measured in a unit of travel. A new scene's 5 ft is not. */
export function milesAHex({ grid }) {
  const [, miles] = MILES_BY_UNIT.find(([unit]) => unit.test(grid.units.trim())) ?? [];
  return miles && Number((grid.distance * miles).toFixed(2));
}

let placing = false;

/** Whether the move under way is the module's own. */
export const isPlacing = () => placing;

/** Sets the token down, so that no wall stops it and no Region on the straight line notices it. */
export async function placeToken(ids, shift = NO_SHIFT, hex) {
  const token = tokenOf(ids);
  if (!token || sameHex(hexUnder(token, shift), hex)) return;
  // It moves by whole hexes, so that a token of any size stays on the grid.
  const [scene, snapped] = [token.parent, token.getSnappedPosition({ x: token.x, y: token.y })];
  const [from, to] = [centreOf(scene, hexAt(scene, footOf(token, snapped))), centreOf(scene, shifted(hex, shift))];
  placing = true;
  try {
    await token.move({
      x: Math.round(snapped.x + to.x - from.x),
      y: Math.round(snapped.y + to.y - from.y),
      action: "displace",
    });
  } finally {
    placing = false;
  }
}
