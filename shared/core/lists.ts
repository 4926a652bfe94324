/** For an index that is known to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}.`);
  return item;
}

/** The item that measures highest, and the first among equals. An item that measures NaN is passed over. */
export function best<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}

export function sum<Item>(items: Iterable<Item>, measure: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total;
}

/** Takes the item out if it is in. Otherwise adds it, in place of the earliest if the list is full. */
export function toggled<Item>(items: readonly Item[], item: Item, most: number): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item].slice(-most);
}
