import { Target } from "./target.ts";

/** The target with some Wounds left, numbered so that chances can be added up in arrays. */
export interface TargetNode {
  id: number;
  target: Target;
  /** A unit with over half of its starting models only Falls Back in Good Order. */
  routs: boolean;
  /** Its chance to pass a Panic test, by what is taken off its Leadership. */
  panicPasses: number[];
  /** Another whose Wounds have the same hash. */
  next: TargetNode | undefined;
}

/** Each way in which one unit's Wounds have been found to stand. */
export class TargetNodes {
  readonly all: TargetNode[] = [];
  private readonly byHash = new Map<number, TargetNode>();

  /** `wounds` is copied if it is kept. */
  of({ context, combatant }: Target, wounds: Int32Array): TargetNode {
    const hash = hashOf(wounds);
    const next = this.byHash.get(hash);
    for (let node = next; node; node = node.next) if (areEqual(node.target.wounds, wounds)) return node;
    const target = new Target(context, combatant, wounds.slice());
    const { models, characters, followers } = combatant.unit;
    const routs = 2 * target.models <= models + characters.length + (followers?.models ?? 0);
    const node = { id: this.all.length, target, routs, panicPasses: [], next };
    this.all.push(node);
    this.byHash.set(hash, node);
    return node;
  }
}

/** Of 30 bits, which engines keep as a small integer. */
function hashOf(wounds: Int32Array): number {
  let hash = 0;
  for (let pool = 0; pool < wounds.length; pool++) hash = (Math.imul(hash, 1021) + wounds[pool]) & 0x3fffffff;
  return hash;
}

function areEqual(a: Int32Array, b: Int32Array): boolean {
  for (let pool = 0; pool < a.length; pool++) if (a[pool] !== b[pool]) return false;
  return true;
}
