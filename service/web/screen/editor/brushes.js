// The tools that draw: terrain, rivers, roads and currents. Each has several ways of working, and a way has `tap` and perhaps `stroke`.
import { sameHex } from "../../tabletop.js";
import { button, div, hint, notice } from "../dom.js";
import { check, menu } from "../fields.js";
import { at, ScratchForm, StoredForm } from "../forms.js";
import { currentLayers, currentWords } from "../map/currents.js";
import { Grid, OFF_MAP, between, gap, keyOf, terrainName } from "../map/hexes.js";
import {
  hasGround,
  hasSide,
  isListed,
  occupied,
  painted,
  reversed,
  rubbedOut,
  spread,
  withCurrent,
  withListed,
  withPath,
  withSeaCurrent,
  withSide,
} from "./edits.js";
import { chooser, palette, terrainForKey } from "./palette.js";

/** A drag takes in a side when it passes this near to its middle, and is looked at in steps half as long. */
const SIDE_REACH = 0.16;
const TOWARD = [
  ["N", "north"],
  ["NE", "north-east"],
  ["E", "east"],
  ["SE", "south-east"],
  ["S", "south"],
  ["SW", "south-west"],
  ["W", "west"],
  ["NW", "north-west"],
];
/** With the eight directions, these stay within a map's hundred currents, so a stroke needs no service. */
const CURRENT_MILES = [3, 6, 9, 12, 18, 24, 30, 36, 48, 60, 72, 96];
const BRUSHES = [
  ["1 hex", 0],
  ["7 hexes", 1],
  ["37 hexes", 3],
];

/** A way that applies `edit(map, hexes, campaign)` to each hex that is tapped or dragged over. `label` is asked when it starts. */
function sweeping(desk, label, edit) {
  const stroke = (first) => {
    const work = desk.begin(label());
    let last = first;
    const add = (hexes) => hexes.length && work.add((map, now) => edit(map, hexes, now));
    add([first]);
    const move = (hex) => {
      add(desk.grid.line(last, hex));
      last = hex;
    };
    return { move, end: work.end, cancel: work.cancel };
  };
  return { stroke, tap: (hex) => stroke(hex).end() };
}

/** Paints what may be painted, and says if some of it may not. */
export function paint(map, hexes, terrain, { state, source }) {
  if (terrain !== OFF_MAP) return painted(map, hexes, terrain, source?.groups);
  const held = occupied(state).map(keyOf);
  const free = hexes.filter((hex) => !held.includes(keyOf(hex)));
  if (free.length < hexes.length) notice("A hex with the party or a boat in it stays on the map.");
  const left = painted(map, free, terrain);
  if (hasGround(left)) return left;
  notice("A map needs at least one hex.");
  return map;
}

/** Each way is `[label, help, way]`. */
function toolOf(desk, name, ways, ...more) {
  let chosen = 0;
  const way = () => ways[chosen][2];
  const help = hint();
  const choice = chooser(
    name,
    "ways-of-working",
    ways.map(([label], index) => [index, label]),
    (index) => {
      way().leave?.();
      chosen = index;
      desk.show();
    },
  );
  return {
    element: div("", choice.element, ...more, help),
    draw() {
      choice.show(chosen);
      help.textContent = ways[chosen][1];
    },
    tap: (hex, point) => way().tap(hex, point),
    stroke: (hex, point) => way().stroke?.(hex, point),
    scene: () => way().scene?.(),
    leave: () => way().leave?.(),
  };
}

/** A way for each size of brush. `editNow()` is asked as a stroke starts, and gives what `sweeping` applies. */
function brushes(desk, help, label, editNow) {
  return BRUSHES.map(([size, radius]) => {
    const around = (grid, hex) =>
      grid.within(grid.boxOf([hex], radius)).filter((one) => grid.steps(hex, one) <= radius);
    const way = (edit) =>
      sweeping(desk, label, (map, hexes, now) =>
        edit(
          map,
          hexes.flatMap((hex) => around(new Grid(map), hex)),
          now,
        ),
      );
    return [size, help, { tap: (hex) => way(editNow()).tap(hex), stroke: (hex) => way(editNow()).stroke(hex) }];
  });
}

export function paintTool(desk) {
  let terrain;
  const pick = (one) => terrains.show((terrain = one));
  const terrains = palette(pick);
  pick("forest");
  const label = () => `Paint ${terrainName(terrain)}`;
  const editOf = (chosen) => (map, hexes, now) => paint(map, hexes, chosen, now);
  const fill = (hex) => {
    const [{ grid }, chosen] = [desk, terrain];
    const hexes = spread(grid, hex, (one) => grid.terrainAt(one) === grid.terrainAt(hex));
    desk.edit(`Fill with ${terrainName(chosen)}`, (map, now) => paint(map, hexes, chosen, now));
  };
  const help = "Tap or drag to paint. Two fingers, or the right button, move the map.";
  const tool = toolOf(
    desk,
    "Brush",
    [
      ...brushes(desk, help, label, () => editOf(terrain)),
      ["Fill", "Tap a hex to paint it and all of its terrain that joins it.", { tap: fill }],
    ],
    terrains.element,
  );
  return { ...tool, press: (key) => terrainForKey(key) && pick(terrainForKey(key)) };
}

/** Draws a `river` or a `road` by a drag, or by taps on one bend after another. */
function drawing(desk, noun) {
  let [end, sketch] = [];
  const add = (path) => path.length > 1 && desk.edit(`Draw a ${noun}`, (map) => withPath(map, `${noun}s`, path));
  const showing = (bend, hexes) => {
    [end, sketch] = [bend, hexes];
    desk.showBoard();
  };
  return {
    tap(hex) {
      const from = end;
      showing(sameHex(from, hex) ? undefined : hex);
      if (from) add([from, ...desk.grid.line(from, hex)]);
    },
    stroke(first) {
      const path = [first];
      return {
        move(hex) {
          for (const next of desk.grid.line(path.at(-1), hex)) {
            // A hand that goes back takes its last step back, and one that clips a third hex's corner leaves no kink.
            if (sameHex(path.at(-2), next)) path.pop();
            else if (path.length > 1 && desk.grid.steps(path.at(-2), next) === 1) path[path.length - 1] = next;
            else path.push(next);
          }
          showing(undefined, path);
        },
        end() {
          showing();
          const kept = path.map((hex) => desk.grid.holds(hex));
          add(path.slice(Math.max(0, kept.indexOf(true) - 1), kept.lastIndexOf(true) + 2));
        },
        cancel: () => showing(),
      };
    },
    scene: () => ({ selected: end, sketch: sketch && { hexes: sketch, colour: noun } }),
    leave: () => showing(),
  };
}

function alongSides(desk) {
  const middle = (side) => between(...side.map((hex) => desk.grid.centre(hex)), 0.5);
  const nearest = (point) => {
    const hex = desk.grid.hexAt(point);
    return desk.grid
      .neighbours(hex)
      .map((other) => [hex, other])
      .sort((one, other) => gap(middle(one), point) - gap(middle(other), point))[0];
  };
  return {
    tap(_, point) {
      const side = nearest(point);
      const wanted = !hasSide(desk.grid.map, side);
      desk.edit(`${wanted ? "Draw" : "Rub out"} a river along a side`, (map) => withSide(map, side, wanted));
    },
    stroke(_, first) {
      const work = desk.begin("Draw a river along sides");
      let last = first;
      const move = (_, point) => {
        const steps = Math.ceil((2 * gap(last, point)) / SIDE_REACH);
        for (let step = 1; step <= steps; step++) {
          const passed = between(last, point, step / steps);
          const side = nearest(passed);
          if (gap(middle(side), passed) < SIDE_REACH && desk.grid.holds(side[0]))
            work.add((map) => withSide(map, side, true));
        }
        last = point;
      };
      return { move, end: work.end, cancel: work.cancel };
    },
  };
}

const BY_TAPS = "Or tap each bend in turn, and the last one twice.";

export function riverTool(desk) {
  const reverse = (hex) => desk.edit("Reverse a river", (map) => reversed(map, hex));
  const rubber = sweeping(
    desk,
    () => "Rub out a river",
    (map, hexes) => rubbedOut(map, ["rivers", "river_edges"], hexes),
  );
  return toolOf(desk, "River", [
    ["Draw", `Drag from the source to the mouth. ${BY_TAPS}`, drawing(desk, "river")],
    [
      "On sides",
      "Drag along the sides of hexes, or tap a side. Such a river must be crossed, and carries no boats.",
      alongSides(desk),
    ],
    ["Reverse", "Tap a river to turn its flow round. Close up, arrows show the flow.", { tap: reverse }],
    ["Rub out", "Tap or drag over a river.", rubber],
  ]);
}

export function roadTool(desk) {
  const bridge = (hex) => {
    const wanted = !isListed(desk.grid.map, "bridges", hex);
    desk.edit(wanted ? "Add a bridge" : "Remove a bridge", (map) => withListed(map, "bridges", hex, wanted));
  };
  const bridging = new StoredForm("Map", at("map"), [check("roads_bridge_rivers", "Every road has its bridges")]);
  const tool = toolOf(desk, "Road", [
    ["Draw", `Drag along the road. ${BY_TAPS}`, drawing(desk, "road")],
    ["Bridge", "Tap a hex to give it a bridge, or to take one away.", { tap: bridge }],
    [
      "Rub out",
      "Tap or drag over a road.",
      sweeping(
        desk,
        () => "Rub out a road",
        (map, hexes) => rubbedOut(map, ["roads"], hexes),
      ),
    ],
  ]);
  tool.element.append(bridging.element);
  return { ...tool, draw: (now) => [tool, bridging].forEach((part) => part.draw(now)) };
}

export function currentTool(desk) {
  const flow = new ScratchForm(
    [
      menu("toward", "Flows toward", TOWARD),
      menu(
        "miles_per_day",
        "Miles a day",
        CURRENT_MILES.map((miles) => [miles, String(miles)]),
      ),
    ],
    null,
  );
  flow.fill({ toward: "W", miles_per_day: 12 });
  const editOf = (current) => (map, hexes) => withCurrent(map, hexes, current);
  const tool = toolOf(
    desk,
    "Current",
    [
      ...brushes(
        desk,
        "Tap or drag over the sea.",
        () => "Paint a current",
        () => editOf(flow.values()),
      ),
      [
        "Rub out",
        "Tap or drag over the sea to still it.",
        sweeping(desk, () => "Rub out a current", editOf(undefined)),
      ],
    ],
    flow.element,
  );
  const setAll = (label, current) => desk.edit(label, (map) => withSeaCurrent(map, current));
  const [said, still] = [hint(), button("Still the rest of the sea", () => setAll("Still the sea"), "small")];
  tool.element.append(
    div(
      "row",
      button("Give it to all the sea", () => setAll("Give the sea a current", flow.values()), "small"),
      still,
    ),
    said,
  );
  return {
    ...tool,
    draw(now) {
      const [everywhere] = currentLayers(now.map.currents);
      tool.draw(now);
      still.hidden = !everywhere;
      said.textContent = everywhere ? `Where none is painted, the sea has a ${currentWords(everywhere)}.` : "";
    },
  };
}
