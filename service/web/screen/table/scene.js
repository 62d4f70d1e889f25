// What the board draws of a campaign, for the game master and for the players. `standing` is the service's word on it.
import { sameHex } from "../../tabletop.js";
import { boatName } from "../campaign.js";
import { keyOf } from "../map/hexes.js";
import { pictureOf } from "../map/picture.js";

/** The service's `trail` ends with the hexes that a lost party only believes it has entered. This has the true ones there. */
function trueTrail({ trail, state: { lost } }) {
  if (!lost) return trail;
  const believed = new Set(lost.believed_way.filter((hex) => !sameHex(hex, lost.way[0])).map(keyOf));
  const known = trail.slice(0, trail.findLastIndex((hex) => !believed.has(keyOf(hex))) + 1);
  return [...known, ...lost.way.slice(Number(sameHex(known.at(-1), lost.way[0])))];
}

/** `seeming` gives the hex at which a mooring is shown. */
function partyScene(
  { map, rule_set, state: { by, boats } },
  { hex, toward, into_hex },
  seeming = (mooring) => mooring,
) {
  return {
    map,
    rule_set,
    party: hex && { hex, toward, part: into_hex, afloat: by === "boat" },
    boats: boats.map((boat) => ({ hex: boat.hex && seeming(boat.hex), name: boatName(boat, boats) })),
  };
}

/** The truth, and beside it what a lost party believes. There may be no `standing` yet. */
export function mastersScene(now, standing) {
  const { lost, into_hex } = now.state;
  return {
    ...partyScene(now, now.state),
    picture: pictureOf(now),
    trail: standing?.trail && trueTrail(standing),
    believed: lost && { hex: lost.believed, toward: lost.toward, part: into_hex, way: lost.believed_way ?? [] },
    plan: standing?.ahead.hexes,
    how: standing?.ahead.how,
  };
}

/**
 * Only what the players believe. No plan, which runs through country that they have not seen.
 * A picture may have secrets printed on it, so it must be asked for.
 */
export function playersScene(now, { players, seen, trail, state: { lost } }) {
  const mistaken = lost?.way.map((hex, index) => ({ hex, believed: lost.believed_way[index] })) ?? [];
  const seeming = (hex) => mistaken.findLast((one) => sameHex(one.hex, hex))?.believed ?? hex;
  return {
    ...partyScene(now, players, seeming),
    trail,
    picture: now.picture_for_players ? pictureOf(now) : undefined,
    fog: {
      seen,
      sights: players.sights,
      revealed: now.state.revealed ?? [],
      mistaken,
      picture: now.picture_for_players,
    },
  };
}
