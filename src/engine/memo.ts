type Key = number | object;

/** A value kept under a path of numbers or objects: `memo.at(a).at(b).value ??= …`. It spares building a key for each look-up. */
export class Memo<Value> {
  value: Value | undefined = undefined;
  /** Most nodes have one child, so the first is held without a Map. */
  private firstKey: Key = 0;
  private first: Memo<Value> | undefined = undefined;
  private rest: Map<Key, Memo<Value>> | undefined = undefined;

  at(key: Key): Memo<Value> {
    if (this.first === undefined) {
      this.firstKey = key;
      this.first = new Memo();
    }
    if (key === this.firstKey) return this.first;
    this.rest ??= new Map();
    let child = this.rest.get(key);
    if (child === undefined) {
      child = new Memo();
      this.rest.set(key, child);
    }
    return child;
  }
}
