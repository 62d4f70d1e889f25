// Changes to a map. Each gives a new map, and shares with the old one whatever it leaves alone.
import { sameHex } from "../../tabletop.js";
import { currentFinder, currentLayers } from "../map/currents.js";
import { Grid, OFF_MAP, keyOf } from "../map/hexes.js";
import { alike } from "../values.js";

/** The scale of a map that gives none. */
export const USUAL_MILES = 12;
const BLANK = " ";
const FIRST_LETTER = "a".codePointAt(0);

export const blankMap = ([columns, rows], layout, terrain) => ({
  layout,
  origin: [1, 1],
  rows: Array(rows).fill("a".repeat(columns)),
  legend: { a: terrain },
});

/** A terrain's letter, and a legend that has it. A picture's `groups` keep their letters to themselves, so naming one spares what was painted. */
export function letterFor({ legend }, terrain, groups = []) {
  if (terrain === OFF_MAP) return [BLANK, legend];
  const known = Object.keys(legend).find(
    (letter) => legend[letter] === terrain && !groups.some(({ key }) => key === letter),
  );
  if (known) return [known, legend];
  let code = FIRST_LETTER;
  while (String.fromCodePoint(code) in legend || !/\p{L}/u.test(String.fromCodePoint(code))) code++;
  return [String.fromCodePoint(code), { ...legend, [String.fromCodePoint(code)]: terrain }];
}

export function painted(map, hexes, terrain, groups) {
  const [grid, touched] = [new Grid(map), new Map()];
  const [letter, legend] = letterFor(map, terrain, groups);
  for (const hex of hexes) {
    if (!grid.holds(hex) || grid.letterAt(hex) === letter) continue;
    const down = hex[1] - grid.origin[1];
    if (!touched.has(down)) touched.set(down, [...map.rows[down]]);
    touched.get(down)[hex[0] - grid.origin[0]] = letter;
  }
  return touched.size ? { ...map, legend, rows: map.rows.map((row, down) => touched.get(down)?.join("") ?? row) } : map;
}

/** The map with all of one terrain made another. */
export function withTerrainAs(map, old, terrain) {
  const legend = Object.entries(map.legend).map(([letter, one]) => [letter, one === old ? terrain : one]);
  return { ...map, legend: Object.fromEntries(legend) };
}

export const hasGround = ({ rows, legend }) =>
  rows.some((row) => [...row].some((letter) => letter !== BLANK && legend[letter] !== OFF_MAP));

/** The hexes that the party and its boats are in, which have to stay on the map. */
export const occupied = ({ hex, toward, boats }) =>
  [hex, toward, ...boats.map((boat) => boat.hex)].filter(Array.isArray);

/** The hexes that can be reached from one without leaving those that `belong`. */
export function spread(grid, start, belongs) {
  const [found, met] = [[start], new Uint8Array(grid.size[0] * grid.size[1])];
  const place = ([column, row]) => (row - grid.origin[1]) * grid.size[0] + column - grid.origin[0];
  met[place(start)] = 1;
  for (const hex of found) {
    for (const next of grid.neighbours(hex)) {
      if (!grid.holds(next) || met[place(next)]) continue;
      met[place(next)] = 1;
      if (belongs(next)) found.push(next);
    }
  }
  return found;
}

/** Paths without the steps that are `gone`. A path of one hex is a step from that hex to itself. */
export function cut(paths, isGone) {
  return paths.flatMap((path) => {
    if (path.length === 1) return isGone(path[0], path[0]) ? [] : [path];
    const pieces = [[path[0]]];
    for (let index = 1; index < path.length; index++) {
      if (isGone(path[index - 1], path[index])) pieces.push([]);
      pieces.at(-1).push(path[index]);
    }
    return pieces.length === 1 ? [path] : pieces.filter((piece) => piece.length > 1);
  });
}

/** The same for a step and its way back, and so for the side that it crosses. */
const sideKey = (from, to) => String([keyOf(from), keyOf(to)].sort());

/** Adds to the `rivers` or `roads`. The path replaces any stretch that it runs along, and joins those that it continues. */
export function withPath(map, kind, path) {
  const [hexes, sides] = [
    new Set(path.map(keyOf)),
    new Set(path.slice(1).map((hex, index) => sideKey(path[index], hex))),
  ];
  const others = cut(map[kind] ?? [], (from, to) => hexes.has(keyOf(from)) && sides.has(sideKey(from, to)));
  const before = others.find((other) => sameHex(other.at(-1), path[0]));
  const after = others.find((other) => other !== before && sameHex(other[0], path.at(-1)));
  const whole = [...(before?.slice(0, -1) ?? []), ...path, ...(after?.slice(1) ?? [])];
  return { ...map, [kind]: [...others.filter((other) => other !== before && other !== after), whole] };
}

/** The map with some lists replaced, or the same map if none of them differs. */
function withLists(map, lists) {
  const differs = ([name, list]) =>
    list.length !== (map[name] ?? []).length || list.some((item, index) => item !== map[name][index]);
  const changed = Object.entries(lists).filter(differs);
  return changed.length ? { ...map, ...Object.fromEntries(changed) } : map;
}

/** Takes some hexes out of some kinds of path. */
export function rubbedOut(map, kinds, hexes) {
  const gone = new Set(hexes.map(keyOf));
  return withLists(
    map,
    Object.fromEntries(
      kinds.map((kind) => [kind, cut(map[kind] ?? [], (from, to) => gone.has(keyOf(from)) || gone.has(keyOf(to)))]),
    ),
  );
}

/** Turns round the river through a hex. Where rivers meet, that is the one which flows on. */
export function reversed(map, hex) {
  const rivers = map.rivers ?? [];
  const through = rivers.filter((river) => river.length > 1 && river.some((one) => sameHex(one, hex)));
  const chosen = through.find((river) => !sameHex(river.at(-1), hex)) ?? through[0];
  return withLists(map, { rivers: rivers.map((river) => (river === chosen ? river.toReversed() : river)) });
}

export const hasSide = (map, side) => (map.river_edges ?? []).some((pair) => sideKey(...pair) === sideKey(...side));

/** A side is the pair of hexes that share it. */
export function withSide(map, side, wanted) {
  if (hasSide(map, side) === wanted) return map;
  const sides = map.river_edges ?? [];
  return {
    ...map,
    river_edges: wanted ? [...sides, side] : sides.filter((pair) => sideKey(...pair) !== sideKey(...side)),
  };
}

/** The `list` is `bridges` or `secret_hexes`. */
export const isListed = (map, list, hex) => (map[list] ?? []).some((one) => sameHex(one, hex));

export function withListed(map, list, hex, wanted) {
  if (isListed(map, list, hex) === wanted) return map;
  return { ...map, [list]: wanted ? [...(map[list] ?? []), hex] : map[list].filter((one) => !sameHex(one, hex)) };
}

export const priceAt = (map, hex) => map.prices?.findLast((price) => sameHex(price.hex, hex))?.moves;

export function withPrice(map, hex, moves) {
  if (priceAt(map, hex) === moves) return map;
  const others = (map.prices ?? []).filter((price) => !sameHex(price.hex, hex));
  return { ...map, prices: moves === undefined ? others : [...others, { hex, moves }] };
}

/** The map with these as all its names. Each is `{name, hex, secret}`. */
export function withNames(map, places) {
  const named = (secret) =>
    Object.fromEntries(places.filter((one) => one.secret === secret).map(({ name, hex }) => [name, hex]));
  return { ...map, labels: named(false), secrets: named(true) };
}

/** The map with these as one hex's notes. They keep their place among the others. */
export function withNotes(map, hex, notes) {
  const all = map.notes ?? [];
  const first = all.findIndex((note) => sameHex(note.hex, hex));
  const others = all.filter((note) => !sameHex(note.hex, hex));
  return { ...map, notes: others.toSpliced(first < 0 ? others.length : first, 0, ...notes) };
}

/** Gives some hexes of sea a current `{toward, miles_per_day}`, or with none, still water. Each current is one entry of the list. */
export function withCurrent(map, hexes, current) {
  const [grid, currentAt] = [new Grid(map), currentFinder(map.currents)];
  const flowOf = (one) => one && [one.toward, one.miles_per_day];
  const differing = hexes.filter(
    (hex) => grid.terrainAt(hex) === "sea" && !alike(flowOf(currentAt(hex)), flowOf(current)),
  );
  if (!differing.length) return map;
  const keys = new Map(differing.map((hex) => [keyOf(hex), hex]));
  const [everywhere, patches] = currentLayers(map.currents);
  const left = patches.map((patch) => ({ ...patch, hexes: patch.hexes.filter((hex) => !keys.has(keyOf(hex))) }));
  const wanted = current ?? (everywhere && { toward: everywhere.toward, miles_per_day: 0 });
  if (wanted) {
    const same = left.findLast((patch) => alike(flowOf(patch), flowOf(wanted)));
    if (same) same.hexes.push(...keys.values());
    else left.push({ ...wanted, hexes: [...keys.values()] });
  }
  return { ...map, currents: [everywhere ?? [], left.filter((patch) => patch.hexes.length)].flat() };
}

/** The current of all the sea, or none. It lies beneath those that were painted. */
export function withSeaCurrent(map, current) {
  const [, patches] = currentLayers(map.currents);
  return { ...map, currents: current ? [current, ...patches] : patches.filter((patch) => patch.miles_per_day) };
}
