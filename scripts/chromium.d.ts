export function findChromium(preference?: { whole?: boolean }): string | undefined;
