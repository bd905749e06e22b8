import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "All Pairs",
  summary: "Army against army, unit by unit",
  group: "Lab",
  order: 5,
} satisfies TabInfo;
