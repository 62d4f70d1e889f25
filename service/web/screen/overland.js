// The party, the cost of a hex, and encounter checks.
import { campaign, save } from "./campaign.js";
import { formValues } from "./client.js";
import { byId, fill, onEdit, onSubmit } from "./dom.js";
import { show } from "./results.js";

function showCost() {
  const request = { party: campaign.party, legs: [formValues(byId("leg"))] };
  show("cost-result", "movement/cost", request, { isBad: (reply) => !reply.can_travel });
}

function saveParty() {
  save({ party: [...byId("party").children].map(formValues) });
  showCost();
}

function memberForm(member) {
  const form = byId("member").content.firstElementChild.cloneNode(true);
  fill(form, member);
  onEdit(form, saveParty);
  form.querySelector("button").onclick = () => {
    if (byId("party").children.length > 1) form.remove();
    byId("add-member").focus();
    saveParty();
  };
  return form;
}

export function start() {
  const checks = byId("encounters");
  onEdit(byId("leg"), showCost);
  onEdit(checks, () => save({ encounters: formValues(checks) }));
  onSubmit(checks, () => show("encounter-result", "encounters", formValues(checks), { isBad: (reply) => reply.encounters }));
  byId("add-member").onclick = () => {
    byId("party").appendChild(memberForm({ speed_inches: 12 })).elements[0].focus();
    saveParty();
  };
}

export function open() {
  byId("party").replaceChildren(...campaign.party.map(memberForm));
  fill(byId("encounters"), campaign.encounters);
  showCost();
}
