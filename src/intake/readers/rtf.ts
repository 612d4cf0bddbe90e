/** Rich Text Format. It stores each automatic number as text too, so there is nothing to count. */
import { appendix, type Block, type Content, typeOut, withPlainBullet } from '../blocks.ts';
import { Refusal } from '../refusal.ts';
import { rtfTokens } from './rtf-tokens.ts';
import { Story } from './story.ts';

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    nestcell: '\n',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
);
const UNSEEN = /^(fonttbl|colortbl|info|pict|sp|fldinst|shprslt|nonesttables|listtable|xe|tc|pntxt[ab])$/;
const ASIDES = new Map([
  ['footnote', 'a footnote'],
  ['annotation', 'a comment'],
  ['shptxt', 'a text box'],
  ['dptxbxtext', 'a text box'],
]);
const MARGIN = /^(header|footer)[lrf]?$/;
/** Marked as optional, like much that holds no text, but text boxes lie within. */
const HOLDS_TEXT = /^(shpinst|shpgrp|do)$/;
const MAX_NESTING = 500;

/** What holds between a pair of braces. */
interface Group {
  story: Story;
  /** Where text goes: the story, the list marker, a style's name or nowhere. */
  sink: 'story' | 'marker' | 'style' | 'none';
  onClose?: () => void;
  isOptional?: boolean;
  isDeleted?: boolean;
  /** How many characters stand in for each Unicode one, for older programs. */
  standIns: number;
  paragraph: { style?: number; outline?: number; depth?: number; inTable?: boolean };
}

class RtfReader {
  private readonly body = new Story();
  private readonly margins = new Map<string, Block>();
  private readonly styleNames = new Map<number | undefined, string>();
  private readonly outer: Group[] = [];
  private group: Group = { story: this.body, sink: 'story', standIns: 1, paragraph: {} };
  private marker = '';
  private toSkip = 0;

  read(bytes: Uint8Array): Block[] {
    for (const token of rtfTokens(bytes)) {
      if (token.kind === 'word') this.obey(token.word, token.value);
      else if (token.kind === 'text') this.write(token.text);
      else if (token.kind === '{') this.openGroup();
      else this.closeGroup();
    }
    if (this.outer.length > 0) throw new Error('The file ends inside a group');
    return [...this.body.finish(), ...this.margins.values()];
  }

  private openGroup(): void {
    if (this.outer.push(this.group) > MAX_NESTING) throw new Refusal(`it is nested more than ${MAX_NESTING} deep`);
    this.group = { ...this.group, onClose: undefined };
  }

  private closeGroup(): void {
    this.group.onClose?.();
    this.group = this.outer.pop() ?? this.group;
    this.toSkip = 0;
  }

  private write(written: string): void {
    const text = written.slice(this.toSkip).replaceAll('\0', '');
    this.toSkip = Math.max(0, this.toSkip - written.length);
    const { sink, story, isDeleted, paragraph } = this.group;
    if (sink === 'style') this.styleNames.set(paragraph.style, (this.styleNames.get(paragraph.style) ?? '') + text);
    else if (sink === 'marker') this.marker += text;
    else if (sink === 'story' && !isDeleted) story.text += text;
  }

  private obey(word: string, value: number | undefined): void {
    const { group } = this;
    if (group.sink === 'none') return;
    const isUnknownOptional = group.isOptional && !ASIDES.has(word) && !HOLDS_TEXT.test(word);
    group.isOptional = word === '*';
    const aside = ASIDES.get(word) ?? MARGIN.exec(word)?.[1];
    if (isUnknownOptional || UNSEEN.test(word)) group.sink = 'none';
    else if (aside) this.startAside(aside);
    else if (word === 'stylesheet') group.sink = 'style';
    else if (word === 'listtext' || word === 'pntext') this.startMarker();
    else if (word === 'deleted' || word === 'plain') group.isDeleted = word === 'deleted' && value !== 0;
    else if (word === 'uc') group.standIns = value ?? 1;
    else if (word === 'u') this.writeUnicode(value ?? 0);
    else if (CHARACTERS.has(word)) this.write(CHARACTERS.get(word) ?? '');
    else this.shapeParagraph(word, value);
  }

  private startMarker(): void {
    this.group.sink = 'marker';
    this.marker = '';
  }

  private writeUnicode(code: number): void {
    this.toSkip = 0;
    this.write(String.fromCharCode(code));
    this.toSkip = this.group.standIns;
  }

  private shapeParagraph(word: string, value: number | undefined): void {
    const { group } = this;
    if (word === 'pard') group.paragraph = {};
    else if (word === 's') group.paragraph = { ...group.paragraph, style: value };
    else if (word === 'outlinelevel') group.paragraph = { ...group.paragraph, outline: value };
    else if (word === 'ilvl') group.paragraph = { ...group.paragraph, depth: value };
    else if (word === 'intbl') group.paragraph = { ...group.paragraph, inTable: true };
    else if (word === 'row') group.story.endRow();
    else if (word === 'cell' || (/^(par|sect)$/.test(word) && !group.isDeleted)) this.endParagraph(word === 'cell');
  }

  private endParagraph(endsCell: boolean): void {
    const { story, paragraph, sink } = this.group;
    if (sink !== 'story') return;
    const [isHeading, level = '1'] = /^(?:title|heading (\d));/i.exec(this.styleNames.get(paragraph.style) ?? '') ?? [];
    const outline = isHeading ? Number(level) - 1 : (paragraph.outline ?? 9);
    // Word's second-level bullet is the letter o, and its third a section sign in Wingdings.
    const marker = withPlainBullet(this.marker.trim().replace(/^[o§Øü]$/, '•')).trim();
    const role = { heading: outline < 9 ? outline + 1 : undefined, marker, depth: paragraph.depth };
    story.endParagraph(role, endsCell || paragraph.inTable === true);
    if (endsCell) story.endCell();
    this.marker = '';
  }

  private startAside(name: string): void {
    const { group, marker } = this;
    const anchor = group.story;
    const story = new Story();
    const { isDeleted } = group;
    Object.assign(group, { story, sink: 'story', paragraph: {} });
    this.marker = '';
    group.onClose = (): void => {
      const blocks = story.finish();
      this.marker = marker;
      if (MARGIN.test(name)) this.margins.set(JSON.stringify(blocks), appendix(name, blocks));
      else if (!isDeleted) anchor.asides.push({ kind: 'aside', name, blocks });
    };
  }
}

export function readRtf(bytes: Uint8Array): Content {
  return typeOut(new RtfReader().read(bytes));
}
