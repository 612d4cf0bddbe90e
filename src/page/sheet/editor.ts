/** CodeMirror, set up for order sheets. */
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { type Diagnostic, nextDiagnostic, previousDiagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { render } from 'preact';
import type { Edit, Finding, Location } from '../../result.ts';
import { toneOfFinding } from '../labels.ts';
import { findingCard, type SheetActions } from './findings.ts';

const PLACEHOLDER = 'Type or paste your orders here, in your own words, or drop in a text, Word or PDF file.';

export class Editor implements SheetActions {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  /** The text that the findings on show were found in. Their places mean nothing in any other. */
  #checked: unknown;

  constructor(parent: HTMLElement, text: string, onChange: (isTyping: boolean) => void) {
    this.#extensions = [
      history(),
      lineNumbers(),
      placeholder(PLACEHOLDER),
      // Tab is left alone, so that it moves on to the next control.
      keymap.of([...defaultKeymap, ...historyKeymap, { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic }]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Your orders', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onChange(!transactions.some((each) => each.annotation(isolateHistory)));
      }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Can be undone. */
  replaceAll(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of('full') });
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** Cannot be undone: the next person at the computer must not get the orders back. */
  wipe(): void {
    this.#view.setState(EditorState.create({ extensions: this.#extensions }));
  }

  underline(findings: readonly Finding[]): void {
    const diagnostics = findings.map(
      (finding): Diagnostic => ({
        ...this.#rangeOf(finding),
        severity: finding.severity,
        message: finding.message,
        markClass: `fault ${toneOfFinding(finding)}`,
        renderMessage: () => {
          const holder = document.createElement('div');
          render(findingCard(finding, this), holder);
          return holder;
        },
      }),
    );
    this.#checked = this.#view.state.doc;
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  show(location: Location): void {
    if (this.#isStale()) return;
    const { from, to } = this.#rangeOf(location);
    const effects = EditorView.scrollIntoView(from, { y: 'center' });
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.#view.focus();
  }

  apply(edit: Edit): void {
    if (this.#isStale()) return;
    const range = this.#rangeOf(edit);
    this.#view.dispatch({
      changes: { ...range, insert: edit.replacement },
      selection: { anchor: range.from + edit.replacement.length },
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  #isStale(): boolean {
    return this.#checked !== this.#view.state.doc;
  }

  #rangeOf({ line, column, endLine, endColumn }: Location): { from: number; to: number } {
    const { doc } = this.#view.state;
    return { from: doc.line(line).from + column - 1, to: doc.line(endLine).from + endColumn - 1 };
  }
}
