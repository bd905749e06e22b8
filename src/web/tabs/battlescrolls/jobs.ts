import { battlescroll, exampleScrolls, type ScrollOrder } from "../../../odds/battlescroll.ts";
import type { Battlescroll } from "../../../schema/battlescroll.ts";

export const card = (scroll: unknown, order?: ScrollOrder) => battlescroll(scroll as Battlescroll, order);

export const examples = () => exampleScrolls;
