/** Content by key, in the order in which it was listed. */
export class Catalogue<Entry extends { readonly key: string }> {
  readonly all: readonly Entry[];
  readonly #noun: string;
  readonly #byKey = new Map<string, Entry>();

  constructor(noun: string, entries: readonly Entry[]) {
    this.all = entries;
    this.#noun = noun;
    for (const entry of entries) {
      if (this.#byKey.has(entry.key)) throw new Error(`There is more than one ${noun} "${entry.key}".`);
      this.#byKey.set(entry.key, entry);
    }
  }

  has(key: string): boolean {
    return this.#byKey.has(key);
  }

  get(key: string): Entry {
    const entry = this.#byKey.get(key);
    if (!entry) throw new Error(`There is no ${this.#noun} "${key}".`);
    return entry;
  }
}
