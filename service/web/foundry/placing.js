// Laying a map on a scene, and putting the party on it.
import { campaign, change } from "./campaign.js";
import { askFor, givenOrAsked, notify, paragraph } from "./dialogs.js";
import { mapFromPicture } from "./picture.js";
import { NO_SHIFT, hexUnder, layoutOf, milesAHex, selectedToken, tokenOf } from "./scene.js";
import { send } from "./service.js";
import { believedHex, expeditionOf, mapsPath, placedAt, sameHex, unplaced } from "./tabletop.js";
import { inTheWorld } from "./terrain.js";
import { packed, unpacked } from "./vault.js";

const idsOfToken = (token) => ({ scene: token.parent.id, token: token.id });
const shiftOf = (laid) => laid?.shift ?? NO_SHIFT;
const originOf = (map) => map.origin ?? [1, 1];
const onScene = (now) => (now.token?.scene === canvas.scene?.id && tokenOf(now.token)) || selectedToken();

/** Makes `token` the party, where it stands. `laid` is the scene's map and shift, or nothing for its Regions. */
async function standOn(now, label, token, laid) {
  const [scene, hex] = [token.parent, hexUnder(token, shiftOf(laid))];
  const sameNumbers = now.token?.scene === scene.id && sameHex(shiftOf(laid), shiftOf(now.maps[scene.id]));
  const stays = sameNumbers && sameHex(hex, believedHex(now.state));
  const placed = stays ? now.state : placedAt(sameNumbers ? now.state : unplaced(now.state), hex);
  const changes = { token: idsOfToken(token) };
  if (laid !== now.maps[scene.id])
    changes.maps = { ...now.maps, [scene.id]: laid && { ...laid, map: await packed(laid.map) } };
  const after = await inTheWorld({ ...now, ...changes, state: placed });
  const { state, here } = await send("expeditions", expeditionOf(after));
  await change(now, label, { ...changes, state });
  notify("info", `the party is ${here.text}. ${scaleOf(scene, after.map)} Drag its token to travel.`);
  return state;
}

function scaleOf(scene, { hex_miles }) {
  if (milesAHex(scene)) return `A hex is ${milesAHex(scene)} miles, as the scene's grid says.`;
  return `The scene's grid is not in miles, so a hex is ${hex_miles ? `${hex_miles} miles` : "of the usual size"}.`;
}

/** The shift that puts the hex `anchor` of the map under the token. */
async function shiftFor({ rule_set }, map, anchor, token) {
  if (!anchor) throw new Error("say which hex of the map the token stands on.");
  const { state } = await send("expeditions", { rule_set, map: await unpacked(map), state: { hex: anchor } });
  const shift = hexUnder(token, state.hex);
  const layout = map.layout ?? "even-q";
  if (layoutOf(token.parent, shift) === layout) return shift;
  throw new Error(
    `the map's hexes (${layout}) do not line up with this scene's. Check the token's hex and the grid type.`,
  );
}

/** An imported campaign's map waits for a scene. The token then goes to where the campaign has the party. */
async function layCampaignMap(now, given) {
  const token = selectedToken();
  const laid = now.maps[token.parent.id];
  const sameSize = laid?.map.rows.length === now.map.rows.length && sameHex(originOf(laid.map), originOf(now.map));
  const likely = sameSize ? hexUnder(token, laid.shift) : believedHex(now.state);
  const form = () => ({
    anchor: { label: "The token now stands on (a place, or a hex as column,row)", value: likely?.join() },
  });
  return givenOrAsked(given, "Lay the map on this scene", form, async ({ anchor }) => {
    const shift = await shiftFor(now, now.map, anchor, token);
    const maps = { ...now.maps, [token.parent.id]: { map: now.map, shift } };
    const state = now.state.hex ? now.state : { ...unplaced(now.state), hex: hexUnder(token, shift) };
    await change(now, "laying the map", { map: null, maps, token: idsOfToken(token), state });
    notify("info", `the map is laid. ${scaleOf(token.parent, now.map)} Drag the party's token to travel.`);
    return state;
  });
}

/** Makes the selected token the party's. */
export async function placeParty(fields) {
  const [token, now] = [selectedToken(), await campaign()];
  return now.map ? layCampaignMap(now, fields) : standOn(now, "placing the party", token, now.maps[token.parent.id]);
}

/** Reads a file of any format. It asks what the service cannot tell from it, and if `checking`, what it had to guess. */
async function readMap(now, file, checking, query = new URLSearchParams()) {
  const { map, warnings, choices } = await send(mapsPath(now, query), file).catch((error) => {
    if (!error.choices?.length) throw error;
    return error;
  });
  if (map && !(checking && warnings.length && choices.length)) {
    for (const warning of warnings) notify("warn", warning);
    return map;
  }
  const menu = ({ question, options, suggested }) => ({
    label: question,
    choices: options.map(({ value, label }) => [value, label]),
    value: suggested,
  });
  const answers = await askFor("About this map", { ...choices.map(menu) }, undefined, { buttons: { ok: "Read it" } });
  choices.forEach(({ parameter, key }, index) =>
    query.set(
      parameter,
      key === null ? answers[index] : [...query.getAll(parameter), `${key}:${answers[index]}`].join(),
    ),
  );
  return readMap(now, file, false, query);
}

/** Lays a map file over this scene, with the hex `anchor` under the party's token. With no file, Regions count again. */
export async function importMap(fields) {
  const now = await campaign();
  const token = onScene(now);
  const form = () => ({
    file: { label: "Text Mapper, .wxx, CSV or saved JSON", type: "file" },
    anchor: { label: "The token stands on (a place, or a hex such as 0203)" },
  });
  return givenOrAsked(
    fields,
    "Import a map",
    form,
    async ({ file, anchor }) => {
      const map = file && (await readMap(now, file, !fields));
      return standOn(now, "the new map", token, file && { map, shift: await shiftFor(now, map, anchor, token) });
    },
    { intro: paragraph("With no file, the scene's Regions give its terrain.") },
  );
}

export async function readPicture() {
  const now = await campaign();
  const token = onScene(now);
  return mapFromPicture(now, token.parent, (laid) => standOn(now, "the new map", token, laid));
}
