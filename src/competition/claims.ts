/** Whose each file is. A file in doubt is nobody's, since a wrong guess would put it on an opponent's slip. */
import type { Intake, SheetText, Unreadable } from '../intake/types.ts';
import { keyOf, namesFor, partsOf, pathTest, withoutExtension } from './names.ts';
import type { Entrant, Query } from './types.ts';

/** All that one entrant sent. */
export interface Claim extends Intake {
  entrant: Entrant;
  lists: SheetText[];
}

type File = Pick<SheetText, 'name' | 'sender'>;

export function claimFiles(intake: Intake, entrants: readonly Entrant[] | undefined, queries: Query[]): Claim[] {
  const claims = (entrants ?? []).map((entrant): Claim => ({ entrant, sheets: [], unreadable: [], lists: [] }));
  const byFile = finder(claims, 'files');
  const byList = finder(claims, 'lists');
  const bySender = ({ sender = '' }: File): Claim[] =>
    claims.filter(({ entrant }) => entrant.senders.includes(sender.toLowerCase()));
  const byName = namesakeFinder(claims);

  function claimants(file: File): Claim[] {
    const [named, sent] = [byFile(file), bySender(file)];
    const agreed = named.filter((claim) => sent.includes(claim));
    return [agreed, [...named, ...sent]].find((each) => each.length > 0) ?? byName(file);
  }

  /** Players may share one list, or each send their own under the same file name. */
  function listUsers(file: File): Claim[] {
    const users = byList(file).filter((claim) => couldHaveSent(claim, file));
    const owners = users.length > 0 ? claimants(file) : [];
    return owners.length > 0 ? users.filter((claim) => owners.includes(claim)) : users;
  }

  const strays: { sheet: SheetText; rivals: string[] }[] = [];
  for (const sheet of intake.sheets) {
    const users = listUsers(sheet);
    for (const user of users) user.lists.push(sheet);
    if (users.length > 0) continue;
    const owners = claimants(sheet);
    const [owner, rival] = owners;
    if (owner && !rival && couldHaveSent(owner, sheet)) owner.sheets.push(sheet);
    else strays.push({ sheet, rivals: owners.map(({ entrant }) => entrant.name) });
  }
  for (const file of intake.unreadable) {
    const [owner, rival] = claimants(withSender(file, intake.sheets));
    if (!rival) owner?.unreadable.push(file);
  }

  const names = namesFor(
    strays.map(({ sheet }) => sheet.name),
    claims.map(({ entrant }) => entrant.name),
  );
  for (const [at, { sheet, rivals }] of strays.entries()) {
    const name = names[at] ?? sheet.name;
    claims.push({ entrant: { name, files: [], senders: [], lists: [] }, sheets: [sheet], unreadable: [], lists: [] });
    if (entrants) queries.push(strayQuery(sheet, name, rivals));
  }
  return claims;
}

/** A stranger's "orders.docx" must not replace an entrant's. */
function couldHaveSent({ entrant: { senders } }: Claim, { sender }: File): boolean {
  return !sender || senders.length === 0 || senders.includes(sender.toLowerCase());
}

function finder(claims: Claim[], column: 'files' | 'lists'): (file: File) => Claim[] {
  const tests = claims.map((claim) => claim.entrant[column].map(pathTest));
  return ({ name }) => claims.filter((_, at) => tests[at]?.some((test) => test(name)));
}

const VERSION_WORDS = /( (orders|final|revised|corrected|(v|version|rev) ?\d+))+$/;

/** A file or folder that bears an entrant's name and nothing else, or only "orders", "v2", "(2)" and the like. */
function namesakeFinder(claims: Claim[]): (file: File) => Claim[] {
  const byKey = new Map(claims.map((claim) => [keyOf(claim.entrant.name), claim]));
  return ({ name }) => {
    const keys = partsOf(name).map((part) => keyOf(withoutExtension(part).replace(/\(\d+\)$/, '')));
    return [...new Set(keys.flatMap((key) => byKey.get(key) ?? byKey.get(key.replace(VERSION_WORDS, '')) ?? []))];
  };
}

/** An attachment that could not be read has no sender of its own, but the rest of its e-mail may tell. */
function withSender({ name }: Unreadable, sheets: readonly SheetText[]): File {
  const [email] = /^.*\.eml\//i.exec(name) ?? [];
  return { name, sender: email && sheets.find((sheet) => `${sheet.name}/`.startsWith(email))?.sender };
}

function strayQuery(sheet: SheetText, name: string, rivals: string[]): Query {
  const file = sheet.sender ? `${sheet.name}, from ${sheet.sender},` : sheet.name;
  const doubt =
    rivals.length > 0 ? `may or may not belong to ${rivals.join(' or ')}` : 'belongs to nobody in the entrants file';
  return {
    kind: 'unlisted',
    names: [name, ...rivals],
    text: `${file} ${doubt}. It stands as an entry by itself until the entrants file settles it.`,
  };
}
