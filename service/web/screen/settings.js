// The campaign's sky and house rules, with export and import.
import { campaign, replaceCampaign, save } from "./campaign.js";
import { formValues, spoken } from "./client.js";
import { byId, download, element, fill, notice, onEdit, option } from "./dom.js";

let byTheBook;

function houseRule(rule) {
  const field = rule.values.length
    ? element("select", { name: rule.key }, rule.values.map((value) => option(value, spoken(value))))
    : element("input", { name: rule.key, type: "number", min: 0, max: 13 });
  return element("label", {}, spoken(rule.key), field, element("small", {}, spoken(rule.text.replaceAll("`", ""))));
}

export function start({ house_rules }) {
  byTheBook = Object.fromEntries(house_rules.map((rule) => [rule.key, rule.default]));
  byId("house").append(...house_rules.map(houseRule));
  onEdit(byId("seed"), () => save(formValues(byId("seed"))));
  // A climate of one's own comes only by import, and no menu entry stands for it.
  onEdit(byId("sky"), () => save({ sky: { climate: campaign.sky.climate, ...formValues(byId("sky")) } }));
  onEdit(byId("house"), () => {
    const changed = Object.entries(formValues(byId("house"))).filter(([key, value]) => value !== byTheBook[key]);
    save({ house_rules: Object.fromEntries(changed) });
  });
  byId("export").onclick = () => download("hexfarer-campaign.json", JSON.stringify(campaign), "application/json");
  byId("import").onchange = async ({ target: { files: [file] } }) => {
    if (!file) return;
    if (replaceCampaign(await file.text())) location.reload();
    else notice(`${file.name} is not an exported Hexfarer campaign, so nothing was changed.`);
  };
}

export function open() {
  fill(byId("seed"), campaign);
  fill(byId("sky"), campaign.sky);
  fill(byId("house"), { ...byTheBook, ...campaign.house_rules });
}
