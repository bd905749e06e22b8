import { registerSW } from "virtual:pwa-register";
import { tell } from "../state/messages.ts";

/** Fetches the whole site for use with no signal. A newer version waits until the user asks for it. */
export function keepOffline(): void {
  const update = registerSW({
    onNeedRefresh: () => tell({ text: "A new version is ready.", action: { label: "Update", run: () => update() } }),
  });
}
