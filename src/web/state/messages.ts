import { signal } from "./signal.ts";

/** Something the user must hear of, whichever tab is open. */
export interface Message {
  text: string;
  tone?: "info" | "warning" | "error";
  action?: { label: string; run: () => void };
}

/** How long a remark stays: a message with no tone and nothing to press. */
const REMARK_MS = 10_000;

export const messages = signal<Message[]>([]);

export function dismiss(text: string): void {
  messages.set(messages.get().filter((message) => message.text !== text));
}

export function tell(message: Message): void {
  dismiss(message.text);
  messages.set([...messages.get(), message]);
  if (message.tone || message.action) return;
  setTimeout(() => messages.get().includes(message) && dismiss(message.text), REMARK_MS);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
