// Moving the party's token is an order. The move is held back, so that nobody sees the token go anywhere until the game master agrees.
import { change, checkUnchanged, held } from "./campaign.js";
import { askFor, notify, paragraph } from "./dialogs.js";
import { askOfParty, expedition, play, undo } from "./orders.js";
import { NO_SHIFT, centreOf, footOf, hexAt, isPlacing, shifted, tokenOf } from "./scene.js";
import { ID, setting } from "./settings.js";
import { placedAt, sameHex } from "./tabletop.js";

const SOCKET = `module.${ID}`;
const PLACE = { place: "Just put it there" };
const LOST = "The party is lost, and its token stands where the players believe it is. Putting it somewhere ends that.";
const MEANS = [
  ["On foot", { by: "foot" }],
  ["By boat", { by: "boat" }],
  ["Leaving the boats", { leave_boats: true }],
];

/** The true neighbour that lies the way that the token was moved. A lost party's token is not where the party is. */
function neighbourToward(scene, shift, { here, players, around }, to) {
  const centre = (hex) => centreOf(scene, shifted(hex, shift));
  const [truth, belief, goal] = [here.hex, players.hex, to].map(centre);
  const meant = hexAt(scene, { x: truth.x + goal.x - belief.x, y: truth.y + goal.y - belief.y }, shift);
  return around.find(({ hex, days }) => sameHex(hex, meant) && days !== null);
}

const traitsOf = ({ hexes, how, leaves }) => JSON.stringify([hexes, how, leaves]);

/** An outlook's own way in a sentence, without its advice about the others. */
const ownWayIn = (outlook) => outlook.ways.find((way) => traitsOf(way) === traitsOf(outlook))?.summary;

/** Each way that differs, as its label and the fields of its request. */
async function waysOf(now, order, outlook) {
  const usual = now.foul_weather === "press_on" ? "press_on" : "shelter";
  const offered = (way) => {
    const fields = { order: way.order, ...(way.foul_weather !== usual && { foul_weather: way.foul_weather }) };
    return { ...way, label: way.summary, fields };
  };
  async function byMeans([name, means]) {
    const fields = { order: { ...order, ...means } };
    const other = await askOfParty(now, "expeditions/outlook", fields);
    return other.found ? [{ ...other, label: ownWayIn(other) ?? `${name}. ${other.summary}`, fields }] : [];
  }
  const ways = [
    { ...outlook, label: ownWayIn(outlook) ?? "The way shown above", fields: { order } },
    ...outlook.ways.map(offered),
    ...(now.state.boats?.length ? await Promise.all(MEANS.map(byMeans)) : []).flat(),
  ];
  const traits = ways.map((way) => traitsOf(way) + way.fields.foul_weather);
  return ways.filter((way, index) => traits.indexOf(traits[index]) === index);
}

/** A neighbour that can be entered is one step. Anywhere else, the service finds the way. */
async function priced(scene, shift, hexes) {
  const now = await expedition();
  const next = hexes.length === 1 && neighbourToward(scene, shift, await askOfParty(now, "expeditions"), hexes[0]);
  const order = next ? { step: hexes[0] } : { go: hexes.at(-1), via: hexes.slice(0, -1) };
  const outlook = await askOfParty(now, "expeditions/outlook", { order });
  return { now, next, card: outlook.chat, ways: outlook.found ? await waysOf(now, order, outlook) : [] };
}

/** `points` are those that the token was moved through. Without a price, as in an outage, it can still be put there. */
async function confirmMove(points, mover) {
  const stored = held();
  const scene = tokenOf(stored.token).parent;
  const shift = stored.maps[scene.id]?.shift ?? NO_SHIFT;
  const hexes = points.map((point) => hexAt(scene, point, shift));
  const unpriced = (error) => ({ now: stored, card: paragraph(error.message, "hexfarer-fault"), ways: [] });
  const { now, next, card, ways } = await priced(scene, shift, hexes).catch(unpriced);
  const buttons = ways.length ? { go: "Go", ...(!next && { day: "Go for one day" }), ...PLACE } : PLACE;
  const lines = [mover && `${mover} wants to move the party.`, now.state.lost && LOST, next?.text].filter(Boolean);
  const intro = lines.map((line) => paragraph(line)).join("") + card;
  const fields =
    ways.length > 1
      ? { way: { label: "", type: "radio", choices: ways.map(({ label }, index) => [index, label]), value: 0 } }
      : {};
  function move({ way = 0 }, button) {
    if (button === "place") return change(now, "placing the party", { state: placedAt(now.state, hexes.at(-1)) });
    return play(now, buttons[button], { ...ways[way].fields, days: button === "day" ? 1 : undefined });
  }
  return askFor("Move the party", fields, move, { intro, buttons });
}

async function confirmUndo() {
  const asked = held();
  const intro = paragraph(`Take back ${asked.undo.at(-1)?.label ?? "the last change"}?`);
  await askFor("Undo", {}, undefined, { intro });
  checkUnchanged(asked);
  return undo();
}

/** `guarded` makes an action safe to start from anywhere. Only a browser that holds the campaign can answer. */
export function watchToken(guarded) {
  const [move, takeBackMove] = [guarded(confirmMove), guarded(confirmUndo)];
  const isPoint = (point) => Number.isFinite(point?.x) && Number.isFinite(point.y);

  game.socket.on(SOCKET, ({ points, user }) => {
    const mover = game.users.find(({ id }) => id === user)?.name;
    if (game.user.isGM && tokenOf(held()?.token) && points?.length && points.every(isPoint)) move(points, mover);
  });

  Hooks.on("preMoveToken", (token, { origin, passed, pending, method }) => {
    const party = setting("partyToken");
    if (isPlacing() || !setting("dragOrders") || token.id !== party.token || token.parent.id !== party.scene)
      return true;
    const path = [...passed.waypoints, ...pending.waypoints];
    const points = path
      .filter((waypoint) => waypoint.explicit || waypoint === path.at(-1))
      .map((waypoint) => footOf(token, waypoint));
    const start = hexAt(token.parent, footOf(token, origin));
    if (points.every((point) => sameHex(hexAt(token.parent, point), start))) return true;
    if (game.user.isGM && held()) {
      (method === "undo" ? takeBackMove : move)(points);
    } else {
      game.socket.emit(SOCKET, { points, user: game.user.id });
      if (game.user.isGM)
        notify(
          "warn",
          "the campaign is kept in another browser, which has been asked if it is open. Import the campaign to play it here.",
        );
      else
        notify(
          "info",
          game.users.activeGM ? "the game master has been asked." : "the party moves only when a game master is here.",
        );
    }
    return false;
  });
}
