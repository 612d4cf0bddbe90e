/** Remembers answers by key, so that a name costs a search of the army once and not each time that it is written. */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();

  get(key: string, find: () => Value): Value {
    if (!this.values.has(key)) this.values.set(key, find());
    return this.values.get(key) as Value;
  }

  clear(): void {
    if (this.values.size > 0) this.values.clear();
  }
}
