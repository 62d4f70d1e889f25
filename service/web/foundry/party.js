// Who travels: Old-School Essentials' party if there is one, and otherwise whoever the game master says.
import { askFor } from "./dialogs.js";
import { setting, store } from "./settings.js";

const FEET_PER_INCH = 10;

const actors = () => (game.system.id === "ose" ? game.actors.filter((actor) => actor.flags.ose?.party) : []);

/** Without actors it asks, unless told to use the last answer. */
export async function party({ asking = true } = {}) {
  if (actors().length) {
    return actors().map((actor) => ({ name: actor.name.slice(0, 200), speed_inches: actor.system.movement.base / FEET_PER_INCH }));
  }
  if (asking) {
    const last = setting("party");
    await store("party", await askFor("The party", {
      speed_inches: { label: "Slowest speed in inches (120 feet is 12)", value: last.speed_inches ?? 12 },
      horses: { label: "Horses", value: Boolean(last.horses) },
      wheeled: { label: "Carts or wagons", value: Boolean(last.wheeled) },
    }));
  }
  return [setting("party")];
}

/** What each carries in coins, where the encumbrance variant counts the whole load that way. */
export function effects() {
  const loads = actors().map((actor) => actor.system.encumbrance);
  return loads.filter((load) => ["complete", "detailed"].includes(load?.variant)).map((load) => Math.ceil(load.value));
}
