// Sailing, storms and repairs.
import { campaign } from "./campaign.js";
import { exposedPeople, formValues } from "./client.js";
import { byId, fill, onEdit, onSubmit, table } from "./dom.js";
import { show } from "./results.js";

const percent = (chance) => `${Number((100 * chance).toFixed(1))}%`;

function stormTables(storm) {
  const { odds } = storm;
  const fate = (happened) => (happened ? "yes" : "no");
  const rolled = table(["", "Rolled", "The odds"], [
    ["Hull damage", `${storm.timeline.map((period) => period.hull_damage).join(" + ") || 0} = ${storm.hull_damage}`, `${odds.mean_hull_damage} on average`],
    ["Ships water", fate(storm.shipped_water), percent(odds.shipped_water)],
    ["Sinks", fate(storm.sunk), percent(odds.sunk)],
    ...(odds.capsized ? [["Capsizes", "roll it under Boat", percent(odds.capsized)]] : []),
    ...(odds.wrecked ? [["Wrecked", fate(storm.wrecked), percent(odds.wrecked)]] : []),
  ]);
  const people = storm.exposed.map((one) => [one.name, one.damage, one.blown_feet ? `${one.blown_feet} feet up` : "holds on"]);
  return people.length ? [rolled, table(["On deck", "Damage", "Blown away"], people)] : [rolled];
}

async function weatherStorm() {
  const request = () => {
    const storm = formValues(byId("storm"));
    return { ...storm, boat: campaign.boat, heading: byId("sailing").heading.value, exposed: exposedPeople(storm.exposed) };
  };
  const isBad = (storm) => storm.sunk || storm.wrecked || storm.shipped_water;
  const storm = await show("storm-result", "sailing/storm", request, { more: stormTables, isBad });
  if (storm) byId("repair").hull_damage.value = storm.hull_damage;
}

export function open() {
  const request = { ...formValues(byId("sailing")), boat: campaign.boat };
  show("sailing-result", "sailing/speed", request, { isBad: (reply) => !reply.miles_per_day });
}

export function start() {
  fill(byId("sailing"), { heading: "N", wind_from: "W", strength: 4 });
  onEdit(byId("sailing"), open);
  onSubmit(byId("storm"), weatherStorm);
  onSubmit(byId("repair"), () => show("repair-result", "sailing/repair", formValues(byId("repair"))));
}
