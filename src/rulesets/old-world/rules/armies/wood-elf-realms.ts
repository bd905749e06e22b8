import type { Book } from "../../vocabulary/effect.ts";

export const woodElfRealms: Book = { army: "wood-elf-realms" };
