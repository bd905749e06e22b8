import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Game Mix",
  summary: "The armour and attacks to expect",
  group: "Lab",
  order: 1,
} satisfies TabInfo;
