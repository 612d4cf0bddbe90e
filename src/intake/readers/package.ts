/** The XML parts of an office document. */
import { type Element, findAll, limitMarkup, parseXml } from '../markup.ts';
import type { Member } from './zip.ts';

export interface Relationship {
  id: string;
  /** The last word of the type's address: `styles`, `header`, `worksheet`. */
  type: string;
  path: string;
}

export class Package {
  private readonly members: Map<string, Member>;
  private size = 0;

  constructor(members: Member[]) {
    this.members = new Map(members.map((member) => [member.path, member]));
  }

  /** A part that the document names but lacks means that text is missing, so that is an error. */
  async part(path: string): Promise<Element> {
    const member = this.members.get(path);
    if (!member) throw new Error(`No part ${path}`);
    this.size += member.size;
    limitMarkup(this.size);
    return parseXml(await member.unpack());
  }

  /** The parts that a part of a .docx or .xlsx refers to. The package's own path is empty. */
  async relationships(path: string): Promise<Relationship[]> {
    const listing = path.replace(/[^/]*$/, '_rels/$&.rels');
    if (!this.members.has(listing)) return [];
    return findAll(await this.part(listing), 'Relationship')
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
        id: Id,
        type: Type.slice(Type.lastIndexOf('/') + 1),
        path: decodeURI(new URL(Target, `part:/${path}`).pathname.slice(1)),
      }));
  }

  async related(relationships: Relationship[], type: string): Promise<Element[]> {
    const parts: Element[] = [];
    for (const each of relationships) if (each.type === type) parts.push(await this.part(each.path));
    return parts;
  }
}
