import type { Book } from "../../vocabulary/effect.ts";

export const tombKingsOfKhemri: Book = { army: "tomb-kings-of-khemri" };
