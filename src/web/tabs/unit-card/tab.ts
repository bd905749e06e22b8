import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Unit Card",
  summary: "A unit's profiles, options and rules",
  group: "Reference",
  order: 0,
  sidebar: true,
  showsUnit: true,
} satisfies TabInfo;
