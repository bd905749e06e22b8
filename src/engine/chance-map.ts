/** Mixes two whole numbers into one whose high bits depend on both. */
export const hashOf = (first: number, second: number): number =>
  Math.imul(Math.imul(first, 0x85ebca6b) + second, 0x9e3779b1);

/** Adds up chances by a pair of 32-bit whole numbers. It is reused, as a Map would cost ten times as much. */
export class ChanceMap {
  /** By entry, in the order in which the pairs were first met. */
  firsts = new Int32Array(64);
  seconds = new Int32Array(64);
  chances = new Float64Array(64);
  size = 0;
  /** Open addressing: an entry plus 1, or 0 for a free slot. */
  private slots = new Int32Array(256);
  private homes = new Int32Array(64);
  /** What leaves of a hash the bits of a slot. */
  private shift = 24;

  clear(): void {
    const { slots, homes, size } = this;
    for (let i = 0; i < size; i++) slots[homes[i]] = 0;
    this.size = 0;
  }

  add(first: number, second: number, chance: number): void {
    const entry = this.entry(first, second);
    this.chances[entry] += chance;
  }

  /** A pair's entry, which is made if it is new. */
  entry(first: number, second: number): number {
    const { slots, shift } = this;
    let slot = hashOf(first, second) >>> shift;
    for (let entry = slots[slot] - 1; entry >= 0; entry = slots[slot] - 1) {
      if (this.seconds[entry] === second && this.firsts[entry] === first) return entry;
      slot = (slot + 1) & (-1 >>> shift);
    }
    return this.insert(first, second, slot);
  }

  private insert(first: number, second: number, slot: number): number {
    const entry = this.size++;
    this.firsts[entry] = first;
    this.seconds[entry] = second;
    this.chances[entry] = 0;
    this.homes[entry] = slot;
    this.slots[slot] = entry + 1;
    if (this.size === this.firsts.length) this.grow();
    return entry;
  }

  private grow(): void {
    const { firsts, seconds, chances, size } = this;
    this.firsts = new Int32Array(size * 2);
    this.seconds = new Int32Array(size * 2);
    this.chances = new Float64Array(size * 2);
    this.homes = new Int32Array(size * 2);
    this.slots = new Int32Array(size * 8);
    this.shift--;
    this.size = 0;
    for (let i = 0; i < size; i++) this.add(firsts[i], seconds[i], chances[i]);
  }
}
