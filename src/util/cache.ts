/** Keeps what is made for each key, and starts afresh when it holds the `most`. */
export function cache<Key, Value>(most: number): (key: Key, make: (key: Key) => Value) => Value {
  const kept = new Map<Key, Value>();
  return (key, make) => {
    let value = kept.get(key);
    if (value === undefined) {
      value = make(key);
      if (kept.size >= most) kept.clear();
      kept.set(key, value);
    }
    return value;
  };
}

/** Works something out once for each text. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const cached = cache<string, Value>(20_000);
  return (text) => cached(text, work);
}

/** For questions that come again and again as equal data, though never as the same object. */
export function cacheByJson<Value>(most = 500): (about: unknown, make: () => Value) => Value {
  const cached = cache<string, Value>(most);
  return (about, make) => cached(JSON.stringify(about), make);
}
