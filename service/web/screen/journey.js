// A journey, played a day at a time. The party and the boat are read afresh each day.
import { hexName } from "./board.js";
import { campaign, save, sky } from "./campaign.js";
import { byId, element } from "./dom.js";
import { clear, show } from "./results.js";

let moved;

export function trip(legs, withBoat) {
  const { party, boat, seed, day, encounters, errand } = campaign;
  const foul_weather = errand.press_on ? "press_on" : "shelter";
  return { legs, party, boat: withBoat ? boat : null, weather: sky(), seed, day, encounters, foul_weather };
}

export function open() {
  const { title, log = [], ended } = campaign.journey;
  byId("journey").hidden = !title;
  byId("journey-title").textContent = title ?? "";
  byId("travel").disabled = Boolean(ended);
  byId("log").replaceChildren(...log.toReversed().map((line) => element("li", {}, line)));
}

export function setOut(title, { legs, hexes }, withBoat) {
  const { log, ended } = campaign.journey;
  if (log?.length && !ended && !confirm(`Give up the journey from ${campaign.journey.title}?`)) return;
  save({ journey: { title, legs, hexes, withBoat, travelled: 0, log: [] } });
  clear("journey-result");
  open();
  moved();
  byId("travel").focus();
}

let travelling = false;
async function travel() {
  if (travelling) return;
  const { journey, seed } = campaign;
  const day = Math.max(campaign.day, journey.resume?.day ?? 0); // a look back at the weather replays no day
  const request = { ...trip(journey.legs, journey.withBoat), days: 1, resume: journey.resume && { ...journey.resume, seed, day } };
  const more = (reply) => reply.log.map((today) => element("ul", {}, today.events.map((event) => element("li", {}, event.text))));
  const isBad = (reply) => !["underway", "arrived"].includes(reply.outcome) || reply.log[0]?.encounters;
  travelling = true;
  const played = await show("journey-result", "journeys", request, { more, isBad });
  travelling = false;
  if (!played) return;
  const mapHex = ({ camp }) => (journey.hexes ? ` Map hex ${hexName(journey.hexes[Math.ceil(camp.hexes_from_start)])}.` : "");
  const lines = played.log.map((today) => `${today.summary}${mapHex(today)} Weather: ${today.weather.summary}.`);
  const log = [...journey.log, ...lines, ...(played.resume ? [] : [played.summary])];
  const progress = { resume: played.resume, ended: !played.resume, travelled: played.position.hexes_from_start, log };
  save({ day: day + played.log.length, journey: { ...journey, ...progress } });
  open();
  moved();
}

export function start(onMove) {
  moved = onMove;
  byId("travel").onclick = travel;
}
