// The scene's hex grid as a map: from its named Regions, or from a file imported for it.
import { call } from "./client.js";
import { service } from "./service.js";
import { setting } from "./settings.js";

const WAYS = [/\b(road|trail)s?\b/i, /\brivers?\b/i, /\bbridges?\b/i];

const centre = ([column, row]) => canvas.grid.getCenterPoint({ i: row, j: column });

export function hexAt(point) {
  const { i, j } = canvas.grid.getOffset(point);
  return [j, i];
}

export function selectedToken() {
  if (!canvas.grid?.isHexagonal) throw new Error("this scene does not have a hex grid.");
  const [token] = canvas.tokens.controlled;
  if (!token) throw new Error("select the party's token first.");
  return token;
}

export function layout() {
  const [first, right, below] = [[0, 0], [1, 0], [0, 1]].map(centre);
  if (Math.abs(right.y - first.y) > 1) return right.y > first.y ? "odd-q" : "even-q";
  return below.x > first.x ? "odd-r" : "even-r";
}

/** The Regions' names go to the service as a spreadsheet, so that it alone decides what they mean. */
async function mapFromRegions(elevation) {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = canvas.dimensions;
  const [left, top] = hexAt({ x: sceneX, y: sceneY });
  const [right, bottom] = hexAt({ x: sceneX + sceneWidth, y: sceneY + sceneHeight });
  const lines = ["column,row,terrain,road,river,bridge"];
  for (let column = left - 1; column <= right + 1; column += 1) {
    for (let row = top - 1; row <= bottom + 1; row += 1) {
      const { x, y } = centre([column, row]);
      if (x < sceneX || y < sceneY || x > sceneX + sceneWidth || y > sceneY + sceneHeight) continue;
      const names = canvas.scene.regions.filter((region) => region.testPoint({ x, y, elevation })).map((region) => region.name);
      const terrain = names.filter((name) => !WAYS.some((way) => way.test(name))).map((name) => name.replace(/\P{L}+/gu, " ").slice(0, 200));
      lines.push([column, row, terrain.join("+"), ...WAYS.map((way) => Number(names.some((name) => way.test(name))))].join());
    }
  }
  return (await call(service(), `v1/maps?format=csv&layout=${layout()}`, lines.join("\n"))).map;
}

/** The map, and the shift that turns its hexes into the scene's. */
export async function sceneMap(token) {
  return setting("maps")[canvas.scene.id] ?? { map: await mapFromRegions(token.document.elevation ?? 0), shift: [0, 0] };
}

export async function moveToken(token, hex) {
  const { x, y } = centre(hex);
  await token.document.update({ x: x - token.w / 2, y: y - token.h / 2 });
}
