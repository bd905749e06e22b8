import { hashOf } from "./chance-map.ts";

const BITS = 9;

/** A direct-mapped cache: values by a pair of whole numbers, of which it keeps the latest. It serves many owners at once. */
export class Recent<Value> {
  private readonly keys = new Int32Array(3 << BITS);
  private readonly values: (Value | undefined)[] = Array.from({ length: 1 << BITS });
  private owners = 0;
  private slot = 0;

  /** A number under which nothing is kept yet. */
  newOwner(): number {
    if (this.owners === 2 ** 30) {
      this.keys.fill(0);
      this.owners = 0;
    }
    return ++this.owners;
  }

  /** Where it gives none, `keep` must follow. */
  get(owner: number, first: number, second: number): Value | undefined {
    const { keys } = this;
    const slot = hashOf(first + (owner << 16), second) >>> (32 - BITS);
    const key = 3 * slot;
    if (keys[key] === owner && keys[key + 1] === first && keys[key + 2] === second) return this.values[slot];
    keys[key] = owner;
    keys[key + 1] = first;
    keys[key + 2] = second;
    this.slot = slot;
    return undefined;
  }

  keep(value: Value): Value {
    this.values[this.slot] = value;
    return value;
  }
}
