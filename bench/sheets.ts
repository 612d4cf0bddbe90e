/** Sheets to time, made from the test sheets. The same seed gives the same sheets, and no two are alike. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = 'test/sheets';
const SYLLABLES = 'ar bel cas dor el far gal hel ir kor lyc mar nes or pal qir rho sar tal ul var xan yor zen'.split(
  ' ',
);
/** A capitalised word; the ending is kept, so that a plural stays one. */
const NAME = /\b[A-Z][a-z]{2,}([a-z]{3})\b/g;
const PACES = /\b\d+0(?= ?(?:p|paces|yards)\b)/g;

export const USUAL_BYTES = 2_000;

function sourcesFor(rulebook: string): string[] {
  const paths = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' }).map((path) => join(SOURCES, path));
  const labels = new Set(paths.filter((path) => path.endsWith('.json')));
  const labelsOf = (path: string): string => path.replace(/\w+$/, 'json');
  const rulebookOf = (path: string): string => JSON.parse(readFileSync(labelsOf(path), 'utf8')).rulebook;
  return paths
    .filter((path) => /\.(txt|md)$/.test(path) && labels.has(labelsOf(path)) && rulebookOf(path) === rulebook)
    .sort()
    .map((path) => readFileSync(path, 'utf8').trim())
    .filter((text) => !text.includes('\ufffd'));
}

export class SheetMaker {
  private readonly sources: string[];
  /** A word that some sheet writes in lower case is no name. */
  private readonly commonWords: Set<string>;
  private readonly made = new Set<string>();
  private state = 1979;

  constructor(rulebook = 'origins') {
    this.sources = sourcesFor(rulebook);
    this.commonWords = new Set(this.sources.flatMap((text) => text.match(/\b[a-z]+\b/g) ?? []));
  }

  sheets(count: number, bytes = USUAL_BYTES): string[] {
    return Array.from({ length: count }, () => this.sheet(bytes));
  }

  /** Test sheets are short, so several are joined, until the whole is within a tenth of the size asked for. */
  sheet(bytes = USUAL_BYTES): string {
    let text = '';
    while (text.length < bytes * 0.9) text += `${this.varied(this.pick(this.sources))}\n\n`;
    if (text.length > bytes * 1.1 || this.made.has(text)) return this.sheet(bytes);
    this.made.add(text);
    return text;
  }

  /** New names, each the same throughout, and new distances, in the same order of size. */
  private varied(text: string): string {
    const names = new Map<string, string>();
    const further = 10 * this.below(10);
    return text
      .replace(PACES, (paces) => `${Number(paces) + further}`)
      .replace(NAME, (name, ending) => {
        if (this.commonWords.has(name.toLowerCase())) return name;
        const stem = names.get(name) ?? this.pick(SYLLABLES) + this.pick(SYLLABLES);
        names.set(name, stem);
        return stem.charAt(0).toUpperCase() + stem.slice(1) + ending;
      });
  }

  private pick(items: string[]): string {
    return items[this.below(items.length)] ?? '';
  }

  /** Park and Miller's generator. */
  private below(limit: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % limit;
  }
}

const ENEMIES = 'elephants,chariots,camels,light cavalry,heavy cavalry,cataphracts,light infantry,pikes,foot,mounted';
const STATES = ['', 'disordered ', 'steady ', 'shaken '];
const TROOPS = ['HC, L', 'LC, JLS', 'HI, P, Sh', 'LI, B', 'LMI, JLS, Sh'];

/** A `wrg5` army whose standing orders all differ, in the troops, the enemy, its state or its distance. */
export function standingOrders(units: number, orders: number): string {
  const enemies = ENEMIES.split(',');
  const roster = Array.from({ length: units }, (_, at) => `Unit ${at + 1}: 12 Reg C ${TROOPS[at % TROOPS.length]}`);
  const standing = Array.from({ length: orders }, (_, at) => {
    const who = ['All units', 'All cavalry', 'All infantry', `Unit ${(at % units) + 1}`][at % 4];
    const enemy = `${STATES[Math.floor(at / 10) % STATES.length]}${enemies[at % enemies.length]}`;
    const range = `within ${40 + 10 * at} paces`;
    const order = [
      `charge ${enemy} ${range}`,
      `evade if charged by ${enemy} ${range}`,
      `stand if charged by ${enemy} ${range}`,
    ];
    return `${at + 1}. ${who} will ${order[at % 3]}.`;
  });
  const moves = roster.map((_, at) => `Unit ${at + 1}: advance to the ridge.`);
  return ['Army list', ...roster, '\nStanding orders', ...standing, '\nBattlefield orders', ...moves, ''].join('\n');
}
