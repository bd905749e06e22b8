/**
 * Node 20 optimises code so soon that its compiler takes a quarter of a short command's processor time. This makes it
 * wait longer. Later versions have no such flag.
 */
export const OPTIMISE_LATER = process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : [];
