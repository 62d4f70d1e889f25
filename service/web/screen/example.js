// The example map, and the campaign that a first visit opens on it. Its notes and tables are our own.
import { newCampaign } from "./campaign.js";
import { get, post } from "./service.js";

const START = "Highwatch";
const NOTES = {
  Highwatch: [
    "The warden pays 200 gp for word of his daughter, who went to the Old Barrow at the thaw.",
    "A cold tower above the river's source.",
  ],
  Millbrook: [
    "The Eel and Lantern lodges anyone for 1 gp a night. The miller is hiding a deserter.",
    "A mill, a bridge and one inn.",
  ],
  "Heron Wood": ["A hermit will guide the party for salt. He knows where the barrow's second door is."],
  "Old Barrow": [
    "Nine wights. Four hours' search finds the second door, and behind it the warden's daughter.",
    "No birds sing here.",
  ],
  Saltmouth: [
    "A longboat is for sale, cheap: her last crew came home without their shadows.",
    "Gulls, tar and a crowded quay.",
  ],
};
const TABLES = {
  any: "2d6\n2\tA wyvern, hunting\n3-4\t1d6 ogres driving stolen sheep\n5-6\t2d4 wolves\n7\tA shepherd with news\n8-9\t1d8 of the warden's riders\n10-11\t3d4 goblins\n12\tA ghost who asks the way",
  road: "1-2\t1d4 salt carts\n3-4\tA pedlar\n5\t2d6 pilgrims\n6\t2d4 bandits",
  river: "1-2\t1d4 eel fishers\n3\tA timber raft\n4\t1d3 giant pike",
  water: "1-3\t1d4 fishers in a punt\n4-5\tSwans, put up by something below\n6\t2d4 lizard folk",
  sea: "1-2\tA herring boat\n3\tA salt trader, low in the water\n4\t2d6 seals\n5\tA longboat of 3d6 raiders\n6\tA sea serpent",
};

export const exampleMap = async () =>
  (await post("v1/maps?format=text-mapper", await get("screen/example-map.txt"))).map;

/** A party at the head of the example map's river, which stands in until the game master brings their own. */
export async function campaignOnExampleMap(name) {
  const fresh = newCampaign(name, await exampleMap());
  return { ...fresh, state: { ...fresh.state, hex: fresh.map.labels[START], revealed: [START] } };
}

export async function exampleCampaign() {
  const bare = await campaignOnExampleMap("The example vale");
  const notes = Object.entries(NOTES).map(([name, [text, players = ""]]) => ({
    hex: bare.map.labels[name],
    text,
    players,
  }));
  const party = [{ name: "The company", speed_inches: 9, people: 4 }];
  const boats = [{ name: "Heron", vessel: "canoe", rowers: 4, cargo_cn: 2000 }];
  return {
    ...bare,
    calendar: "twelve_moons",
    encounters: { night_checks: 1, tables: TABLES },
    map: { ...bare.map, notes },
    state: { ...bare.state, party, boats, rations: 60 },
  };
}
