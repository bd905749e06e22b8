import type { TabInfo } from "../../shell/tabs.ts";

export default {
  title: "Army against army",
  summary: "Every unit charging every other",
  group: "Lab",
  order: 5,
} satisfies TabInfo;
