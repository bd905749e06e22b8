import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Rules",
  summary: "Which rules the odds take into account",
  group: "Reference",
  order: 1,
} satisfies TabInfo;
