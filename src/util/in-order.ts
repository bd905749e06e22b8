/** Takes numbered items in any order, and gives those that are then due. */
export function inOrder<Item>(): (items: [place: number, item: Item][]) => Item[] {
  const early = new Map<number, Item>();
  let next = 0;
  return (items) => {
    for (const [place, item] of items) early.set(place, item);
    const due: Item[] = [];
    for (; early.has(next); early.delete(next++)) due.push(early.get(next) as Item);
    return due;
  };
}
