// What an answer leaves in the world: cards in chat, a page in the travel log, and the scene's weather.
import { held } from "./campaign.js";
import { worldDate } from "./clock.js";
import { escapeHtml } from "./dialogs.js";
import { rulesOf } from "./rule-set.js";
import { setting, store } from "./settings.js";
import { cardsOf, inFull } from "./tabletop.js";
import { keep, kept } from "./vault.js";

const SCENE_WEATHER = { none: "", rain: "rain", heavy_rain: "rainStorm", snow: "snow", heavy_snow: "blizzard" };

/** Foundry acts on [[rolls]] and @Links[...] after it has parsed the HTML, so entities would not stop it. */
const inert = (text) => escapeHtml(text.replaceAll("[", "(").replaceAll("]", ")"));

function notesIn(reply) {
  const lines = (reply.here ? inFull(reply) : []).map((line) => `<p>${inert(line)}</p>`).join("");
  return lines && `<details class="hexfarer-notes"><summary>Notes and encounters in full</summary>${lines}</details>`;
}

/** Whether a card may tell of notes, of tables, or of where a lost party truly is. */
async function hasSecrets(now) {
  const hasNotes = Object.values(now.maps).some((laid) => laid?.map.notes?.length);
  const hasTables = Object.keys({ ...now.encounters?.tables, ...now.rollTables }).length > 0;
  // The order is stored by now, so an outage must not cost it its cards.
  const mayGetLost = () =>
    rulesOf(now).then(
      ({ uses }) => uses.includes("lost"),
      () => true,
    );
  return hasNotes || hasTables || Boolean(now.state.lost) || mayGetLost();
}

/** Foundry sends a whisper to every browser, and hides it there. So one that may hold such secrets goes out as a mere key. */
async function whisperOf(card) {
  if (!setting("keepWhispers") || !(await hasSecrets(held()))) return card;
  return `<div data-hexfarer-card="${await keep(card)}"><p>This card is in the game master's browser.</p></div>`;
}

/** For the hook that draws a message. */
export async function showKeptCard(message, html) {
  const place = html.querySelector("[data-hexfarer-card]");
  const card = place && game.user.isGM && (await kept(place.dataset.hexfarerCard));
  if (typeof card === "string") place.innerHTML = card;
}

/** Gives the messages' ids. */
export async function postCards(reply, secret) {
  const masters = game.users.filter((user) => user.isGM).map((user) => user.id);
  const ids = [];
  for (const { text, whispered } of cardsOf({ ...reply, chat: reply.chat + notesIn(reply) }, secret)) {
    const said = whispered ? { content: await whisperOf(text), whisper: masters } : { content: text, whisper: [] };
    ids.push((await ChatMessage.create({ ...said, speaker: { alias: "Hexfarer" }, flavor: inert(worldDate()) }))?.id);
  }
  return ids;
}

/** Gives the scene's id and the weather that it had. */
export async function showOnScene(scene, day) {
  if (!setting("sceneWeather") || !scene) return null;
  const before = { scene: scene.id, weather: scene.weather };
  await scene.update({ weather: SCENE_WEATHER[day.precipitation] });
  return before;
}

const travelLog = () => game.journal.get(setting("journalId"));

/** Writes the days as the characters know them, since every player's browser gets the journal. Gives the page's id. */
export async function writeLog(days) {
  if (!days.length) return null;
  if (!travelLog()) await store("journalId", (await JournalEntry.create({ name: "Hexfarer: Travel log" })).id);
  const content = days
    .flatMap((day) => [day.players_summary, ...day.players_notes])
    .map((line) => `<p>${inert(line)}</p>`)
    .join("");
  const page = {
    name: worldDate() || days[0].weather.date,
    type: "text",
    text: { content },
    sort: Math.max(0, ...travelLog().pages.contents.map(({ sort }) => sort)) + 1,
  };
  return (await travelLog().createEmbeddedDocuments("JournalEntryPage", [page]))[0].id;
}

/** Any of them may have been deleted by hand since. */
export async function removeTraces({ messages = [], page, sky } = {}) {
  for (const id of messages) await game.messages.get(id)?.delete();
  await travelLog()?.pages.get(page)?.delete();
  await game.scenes.get(sky?.scene)?.update({ weather: sky.weather });
}
