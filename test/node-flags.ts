import { optimiseLater } from "../src/cli/compiler.ts";

/** Node 20 optimises code so soon that its compiler takes a quarter of a short command's processor time. */
export const OPTIMISE_LATER = optimiseLater(1_000_000);
