/** Shows on a terminal the share of some work that is done, and clears it at the end. */
export function showProgress(share: number): void {
  if (process.stderr.isTTY) process.stderr.write(share < 1 ? `\r${Math.floor(share * 100)}% done` : "\r        \r");
}
