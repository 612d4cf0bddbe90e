import type { Aside, Block, Paragraph } from '../blocks.ts';

/** Builds blocks for .rtf and .doc, where text is one stream with marks that end paragraphs, cells and rows. */
export class Story {
  text = '';
  /** Anchored in the paragraph being written. */
  readonly asides: Aside[] = [];
  private readonly blocks: Block[] = [];
  private cell: Block[] = [];
  private row: Block[][] = [];

  endParagraph(role: Pick<Paragraph, 'heading' | 'marker' | 'depth'>, inTable: boolean): void {
    if (!inTable) this.endRow();
    const blocks = inTable ? this.cell : this.blocks;
    blocks.push({ kind: 'paragraph', text: this.text, ...role }, ...this.asides.splice(0));
    this.text = '';
  }

  endCell(): void {
    this.row.push(this.cell);
    this.cell = [];
  }

  endRow(): void {
    if (this.cell.length > 0) this.endCell();
    if (this.row.length === 0) return;
    const last = this.blocks.at(-1);
    if (last?.kind === 'table') last.rows.push(this.row);
    else this.blocks.push({ kind: 'table', rows: [this.row] });
    this.row = [];
  }

  finish(): Block[] {
    if (this.text !== '' || this.asides.length > 0) this.endParagraph({}, false);
    this.endRow();
    return this.blocks;
  }
}
