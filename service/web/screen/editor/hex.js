// The tool for one hex: its terrain, names, secrets, notes and price.
import { sameHex } from "../../tabletop.js";
import { action, div, element, hint } from "../dom.js";
import { check, menu, number } from "../fields.js";
import { StoredForm } from "../forms.js";
import { Grid, OFF_MAP, hexName } from "../map/hexes.js";
import { putParty } from "../table/orders.js";
import { perTarget } from "../targets.js";
import { paint } from "./brushes.js";
import { checked } from "./checked.js";
import { isListed, priceAt, withListed, withPrice } from "./edits.js";
import { nameForms } from "./names.js";
import { noteForms } from "./notes.js";
import { terrainChoices } from "./palette.js";

function groundForm(hex) {
  const read = ({ map }) => ({
    terrain: new Grid(map).terrainAt(hex) ?? OFF_MAP,
    moves: priceAt(map, hex),
    bridge: isListed(map, "bridges", hex),
    hidden: isListed(map, "secret_hexes", hex),
  });
  const write = (now, { terrain, moves, bridge, hidden }) => {
    const ground = terrain === read(now).terrain ? now.map : paint(now.map, [hex], terrain, now);
    return checked(now, {
      map: withListed(withListed(withPrice(ground, hex, moves), "bridges", hex, bridge), "secret_hexes", hex, hidden),
    });
  };
  return new StoredForm(`Hex ${hexName(hex)}`, { read, write }, [
    menu("terrain", "Terrain", terrainChoices()),
    number("moves", "Price in moves", { min: 1, placeholder: "as usual" }),
    check("bridge", "Bridge"),
    check("hidden", "Unseen until entered"),
  ]);
}

/** The forms are made for one hex, so what is typed in them goes to that hex, whichever is tapped next. */
function hexCard(hex) {
  const forms = [nameForms(hex), noteForms(hex), groundForm(hex)];
  const put = action("Put the party here", () => putParty(hex), "small");
  return {
    element: div(
      "stack",
      div("heading", element("h3", {}, `Hex ${hexName(hex)}`), put),
      forms.map((form) => form.element),
      hint("A price stands for the hex's terrain, road and ford together."),
    ),
    draw(now) {
      for (const form of forms) form.draw(now);
      put.disabled = sameHex(now.state.hex, hex) || !new Grid(now.map).terrainAt(hex);
    },
  };
}

export function hexTool(desk) {
  const [card, help] = [perTarget(hexCard), hint("Tap a hex to give it a name, a secret, a note or a price.")];
  return {
    element: div("", help, card.element),
    draw(now) {
      help.hidden = Boolean(desk.chosen);
      card.draw(now, desk.chosen);
    },
    tap: (hex) => desk.choose(hex),
    scene: () => ({ selected: desk.chosen }),
  };
}
