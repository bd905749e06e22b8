import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Armies",
  summary: "Bring your list, and your opponent's",
  group: "Armies",
  order: 0,
} satisfies TabInfo;
