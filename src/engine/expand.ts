/** `flatMap` for code that runs in every fight: the built-in is ten times slower on short lists. */
export function expand<Item, Part>(items: readonly Item[], parts: (item: Item) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (let i = 0; i < items.length; i++) {
    const own = parts(items[i]);
    for (let j = 0; j < own.length; j++) all.push(own[j]);
  }
  return all;
}
