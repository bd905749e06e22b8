import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Charge",
  summary: "From the declaration to the last blow",
  group: "Odds",
  order: 3,
  rulesets: ["old-world"],
  sidebar: true,
} satisfies TabInfo;
