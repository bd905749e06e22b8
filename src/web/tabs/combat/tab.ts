import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Combat",
  summary: "A whole fight, to the finish",
  group: "Odds",
  order: 0,
  sidebar: true,
} satisfies TabInfo;
