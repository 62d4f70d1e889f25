// What the players may see, looked at again whenever the map or its picture changes.
import { sameHex } from "../../tabletop.js";
import { allNames } from "../map/hexes.js";

/**
 * A change's fields, less what the players may no longer see. Leave to show a picture was for that picture alone.
 * A name is forgotten when it is removed, moved or made secret. `move` takes the hexes of `before` to those of the change.
 */
export function withPlayersKnowledge(before, fields, move = (hex) => hex) {
  const { map, picture, state } = { ...before, ...fields };
  const checked = picture === before.picture ? fields : { ...fields, picture_for_players: false };
  if (!state.revealed?.length) return checked;
  const [was, is] = [before.map, map].map((one) => new Map(allNames(one).map((place) => [place.name, place])));
  const revealed = state.revealed.filter((name) => {
    const [old, place] = [was.get(name), is.get(name)];
    return place && (!old || (sameHex(move(old.hex), place.hex) && (old.secret || !place.secret)));
  });
  return revealed.length === state.revealed.length ? checked : { ...checked, state: { ...state, revealed } };
}

/** The state with a name that the players know spelled anew. */
export function respelled(state, old, name) {
  const known = state.revealed?.includes(old);
  return known ? { ...state, revealed: state.revealed.map((one) => (one === old ? name : one)) } : state;
}
