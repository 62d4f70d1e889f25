// The boat loader, with its slots drawn, and the boat on a river.
import { campaign, save } from "./campaign.js";
import { formValues } from "./client.js";
import { button, byId, element, fill, onEdit, onSubmit } from "./dom.js";
import { clear, show } from "./results.js";

const MOST_DRAWN = 700;

function drawSlots(load) {
  const taken = { rower: load.working_rowers, sailor: load.working_sailors, passenger: load.passenger_slots, cargo: load.cargo_slots };
  const numbers = Object.entries({ ...taken, empty: Math.max(0, load.slots - load.slots_used) }).filter(([, number]) => number);
  const kinds = numbers.flatMap(([kind, number]) => Array(Math.min(number, MOST_DRAWN)).fill(kind)).slice(0, MOST_DRAWN);
  const slot = (classes, letter) => element("span", { className: `slot ${classes}` }, letter);
  const key = [...numbers, ...(load.overload_slots ? [["over", load.overload_slots]] : [])];
  const hull = byId("slots");
  hull.classList.toggle("many", kinds.length > 60);
  hull.ariaLabel = `${load.slots_used} of ${load.slots} slots used`;
  hull.replaceChildren(...kinds.map((kind, at) => slot(at < load.slots ? kind : `${kind} over`, kind !== "empty" && kind[0].toUpperCase())));
  byId("slot-key").replaceChildren(...key.map(([kind, number]) => element("span", {}, slot(kind), `${kind}: ${number}`)));
}

function fixButtons(load) {
  const apply = (fix) => button(`Try ${fix.text}`, () => {
    save({ boat: { ...campaign.boat, ...fix.boat } });
    byId("boat-form").rowers.focus();
    open();
  });
  const fixes = load.problems.flatMap((problem) => problem.fixes);
  return fixes.length ? [element("div", { className: "row" }, fixes.map(apply))] : [];
}

function afloat() {
  const { water, wind, fall, face } = formValues(byId("river"));
  return { water, face, request: { boat: campaign.boat, conditions: [wind, fall].filter(Boolean) } };
}

function showSpeed() {
  const { water, request } = afloat();
  clear("check-result");
  show("river-result", "boats/speed", { ...request, water }, { isBad: (reply) => !reply.moves_per_day });
}

async function showLoad() {
  const load = await show("load-result", "boats/load", { boat: campaign.boat }, { more: fixButtons, isBad: (reply) => !reply.legal });
  if (load) drawSlots(load);
  if (load?.legal) showSpeed();
  else clear("river-result");
}

export function start() {
  for (const id of ["boat-form", "boat-animals"]) {
    onEdit(byId(id), () => {
      save({ boat: { ...formValues(byId("boat-form")), animals: formValues(byId("boat-animals")) } });
      showLoad();
    });
  }
  byId("river").addEventListener("change", (event) => event.target.name !== "face" && showSpeed());
  onSubmit(byId("river"), () => {
    const { face, request } = afloat();
    show("check-result", "boats/stability", { ...request, dice: { stability: face ? [face] : [] } }, { isBad: (reply) => reply.capsized });
  });
  byId("portage").onclick = () => show("check-result", "boats/portage", { boat: campaign.boat }, { isBad: (reply) => !reply.in_one_trip });
}

export function open() {
  fill(byId("boat-form"), { propulsion: "best", ...campaign.boat });
  fill(byId("boat-animals"), campaign.boat.animals ?? {});
  byId("boat-animals").parentElement.open ||= Object.keys(campaign.boat.animals ?? {}).length > 0;
  showLoad();
}
