interface Destroyable {
  destroy(): void;
}

/** Keeps one thing on the stage for each item of a list that comes and goes. */
export class Pool<Item, Thing extends Destroyable> {
  readonly #keyOf: (item: Item) => number | string;
  readonly #make: (item: Item) => Thing;
  #things = new Map<number | string, Thing>();

  constructor(keyOf: (item: Item) => number | string, make: (item: Item) => Thing) {
    this.#keyOf = keyOf;
    this.#make = make;
  }

  find(key: number | string): Thing | undefined {
    return this.#things.get(key);
  }

  /** Hands a thing over to the caller, who is then to destroy it. */
  release(key: number | string): Thing | undefined {
    const thing = this.#things.get(key);
    this.#things.delete(key);
    return thing;
  }

  match(items: readonly Item[], update: (thing: Thing, item: Item) => void): void {
    const kept = new Map<number | string, Thing>();
    for (const item of items) {
      const key = this.#keyOf(item);
      const thing = this.#things.get(key) ?? this.#make(item);
      kept.set(key, thing);
      update(thing, item);
    }
    for (const [key, thing] of this.#things) if (!kept.has(key)) thing.destroy();
    this.#things = kept;
  }
}
