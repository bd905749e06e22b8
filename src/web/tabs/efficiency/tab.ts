import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Efficiency Matrix",
  summary: "Every unit's worth for its points",
  group: "Lab",
  order: 0,
} satisfies TabInfo;
