// The question that foul weather puts to the table.
import { boatName } from "../campaign.js";
import { action, div, element } from "../dom.js";
import { number } from "../fields.js";
import { ScratchForm } from "../forms.js";
import { perTarget } from "../targets.js";
import { capital } from "../words.js";
import { mainOrder } from "./cards.js";
import { give } from "./orders.js";

const untilDawn = (foul_weather) => ({ order: { go_on: true }, foul_weather, days: 1 });

/** The faces that were typed, which the boats take in turn. It is null if one cannot be used. */
function facesIn(dice) {
  const values = dice.values();
  const faces = dice.fields.map(({ name }) => values?.[name]);
  const given = faces.slice(0, faces.findLastIndex((face) => face !== undefined) + 1);
  const skipped = dice.fields[given.indexOf(undefined)];
  if (skipped) dice.explain(skipped, "Give this one too, or leave the later ones empty.");
  return values && !skipped ? given : null;
}

/** `rolling` names the boats that would roll Stability. */
function question({ state, text, canWait, rolling }) {
  const caption = (name) => (rolling.length > 1 ? `Your d12 for ${name}` : "Your d12");
  const dice = new ScratchForm(
    rolling.map((name, index) => number(`d${index}`, caption(name), { placeholder: "roll" })),
    null,
  );

  function pressOn() {
    const stability = facesIn(dice);
    if (stability)
      give(state, "Press on", { ...untilDawn("press_on"), dice: stability.length ? { stability } : undefined });
  }

  const wait = canWait && mainOrder("Wait it out", () => give(state, "Wait it out", untilDawn("shelter")));
  const onward = dice.entersWith((canWait ? action : mainOrder)("Press on", pressOn));
  const title = element("h3", {}, canWait ? "Wait, or press on?" : "There is no shelter");
  return {
    element: div(
      "block waiting",
      title,
      element("p", { id: "risk" }, capital(text)),
      div("row orders", wait, onward, dice.element),
    ),
    draw() {},
  };
}

export function waitingCard() {
  const asked = perTarget(question);
  const about = ({ state, state: { boats } }, { risk, summary }) => ({
    state,
    text: risk?.text ?? summary,
    canWait: risk?.has_shelter !== false,
    rolling: risk?.capsize_chance ? (risk.boats ?? [0]).map((index) => boatName(boats[index], boats)) : [],
  });
  /** With no report, nothing is asked. */
  return { element: asked.element, draw: (now, report) => asked.draw(now, report && about(now, report)) };
}
