/** An army's units, indexed by label, by whole name and by each word of a name. */
import { arabic, resembles } from '../syntax/names.ts';

export interface Listed {
  label: string | null;
  /** The words of its name, as `stemsOf` gives them. */
  stems: string[];
}

export class NameIndex<Unit extends Listed> {
  private readonly byStem = new Map<string, Unit[]>();
  private readonly byLabel = new Map<string, Unit[]>();
  private readonly byName = new Map<string, Unit[]>();
  private readonly byInitials = new Map<string, Unit[]>();
  /** The words of names by their first letter and by their tail, which is all that `resembling` need search. */
  private readonly stemsByKey = new Map<string, string[]>();
  private readonly labelShapes = new Set<string>();

  add(unit: Unit): void {
    if (unit.label) {
      file(this.byLabel, plain(unit.label), unit);
      this.labelShapes.add(shapeOf(unit.label));
    }
    file(this.byName, unit.stems.join(' '), unit);
    if (unit.stems.length > 1) file(this.byInitials, unit.stems.map((stem) => stem[0]).join(''), unit);
    for (const stem of new Set([...unit.stems, ...unit.stems.map(arabic)])) {
      if (!this.byStem.has(stem)) for (const key of searchKeys(stem)) file(this.stemsByKey, key, stem);
      file(this.byStem, stem, unit);
    }
  }

  labelled(label: string): Unit[] | undefined {
    return this.byLabel.get(plain(label));
  }

  called(stems: string[]): Unit[] | undefined {
    return this.byName.get(stems.join(' '));
  }

  withWord(stem: string): Unit[] | undefined {
    return this.byStem.get(stem);
  }

  /** The units whose names hold a longer form or a near spelling of `stem`, or have it as their initials. */
  resembling(stem: string): Unit[] {
    const near = new Set(searchKeys(stem).flatMap((key) => this.stemsByKey.get(key) ?? []));
    const units = [...near].flatMap((listed) => (resembles(stem, listed) ? (this.byStem.get(listed) ?? []) : []));
    return units.length > 0 ? units : (this.byInitials.get(stem) ?? []);
  }

  /** Whether `key` is written as the roster's labels are: "G" among letters, "K9" among K1 and K2. */
  isLikeLabel(key: string): boolean {
    return this.byLabel.size > 1 && this.labelShapes.has(shapeOf(key));
  }
}

function file<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}

function searchKeys(stem: string): string[] {
  return [stem.charAt(0), `-${stem.slice(1)}`];
}

function plain(label: string): string {
  return label.startsWith('0') ? label.replace(/^0(?=\d)/, '') : label;
}

function shapeOf(label: string): string {
  return label.replace(/\d+/g, '1').replace(/^[a-z]$/, 'a');
}
