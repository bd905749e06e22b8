import type { Selection } from "./selection.ts";

/** How many of an entry are asked for; 0 keeps even a group's default from being taken. */
export type Wanted = Map<Selection, number>;

/** The entries of a group, and of the groups within it. */
export const membersOf = (group: Selection): Selection[] =>
  group.children.flatMap((child) => (child.type !== "group" ? [child] : child.hidden ? [] : membersOf(child)));

/** A group that needs more than it has takes its default, and then the cheapest. */
function complete(group: Selection, wanted: Wanted): void {
  const { least } = group;
  if (least === 0) return;
  const members = membersOf(group);
  let lacking = least - members.reduce((sum, { count }) => sum + count, 0);
  const spare = members
    .filter((member) => member.count === 0 && !wanted.has(member) && !member.hidden)
    .sort((a, b) => Number(b.isDefault) - Number(a.isDefault) || a.points - b.points);
  for (const member of spare) {
    if (lacking <= 0) return;
    member.count = Math.max(1, Math.min(lacking, member.most));
    lacking -= member.count;
    fill(member, wanted);
  }
}

function fill(parent: Selection, wanted: Wanted): void {
  for (const child of parent.children) {
    if (child.type !== "group") {
      const count = wanted.get(child) ?? child.least;
      child.count = count > 0 && !child.hidden ? count : 0;
      if (child.count > 0) fill(child, wanted);
    } else if (child.hidden) for (const entry of child.taken) entry.count = 0;
    else {
      fill(child, wanted);
      complete(child, wanted);
    }
  }
}

/** Takes what is wanted and all that the unit must then have. */
export function settle(unit: Selection, wanted: Wanted): void {
  for (const entry of unit.taken) entry.count = 0;
  unit.count = 1;
  // What is taken late can hide or require what came before it.
  fill(unit, wanted);
  fill(unit, wanted);
}

/** How many of an entry there are in all of `top`. */
export function numberIn(top: Selection, entry: Selection): number {
  const line = entry.line.slice(0, entry.line.indexOf(top));
  return line.reduce((product, { type, count }) => (type === "group" ? product : product * count), 1);
}
