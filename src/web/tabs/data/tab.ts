import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Data",
  summary: "Sources, the unit file and your own units",
  group: "Reference",
  order: 2,
} satisfies TabInfo;
