import type { Book } from "../../vocabulary/effect.ts";

export const highElfRealms: Book = { army: "high-elf-realms" };
