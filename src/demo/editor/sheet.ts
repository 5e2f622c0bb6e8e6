// CodeMirror, set up for one hook. This file alone imports it, and is loaded with the scene.
import { defaultKeymap, history, historyField, historyKeymap, isolateHistory } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#93a4d0', fontStyle: 'italic' },
  { tag: tags.keyword, color: '#ff9ecb' },
  { tag: tags.typeName, color: '#7fd8ff' },
  { tag: [tags.number, tags.atom], color: '#ffd983' },
  { tag: [tags.standard(tags.variableName), tags.meta], color: '#9df0c0' },
]);

/** A line that does not compile, counted from 1. */
export interface Mark {
  line: number;
  message: string;
}

export class Sheet {
  private readonly view: EditorView;
  private readonly undoing = new Compartment();

  /** It starts from a text, or from what `save` gave. */
  constructor(parent: HTMLElement, label: string, start: string | object, onEdit: () => void) {
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      this.undoing.of(history()),
      indentOnInput(),
      bracketMatching(),
      // Tab is left out, so that it still leads on through the page.
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(shader),
      syntaxHighlighting(COLOURS),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    const state =
      typeof start === 'string'
        ? EditorState.create({ doc: start, extensions })
        : EditorState.fromJSON(start, { extensions }, { historyField });
    this.view = new EditorView({ parent, state });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone. */
  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of('full'),
    });
  }

  /** Its text, its selection and its undo history. */
  save(): object {
    return this.view.state.toJSON({ historyField });
  }

  forgetHistory(): void {
    for (const extension of [[], history()]) this.view.dispatch({ effects: this.undoing.reconfigure(extension) });
  }

  mark(marks: Mark[]): void {
    const { state } = this.view;
    const diagnostics = marks.map(({ line, message }) => {
      const { from, to, text } = state.doc.line(Math.min(Math.max(line, 1), state.doc.lines));
      return { from: from + Math.max(text.search(/\S/), 0), to, message, severity: 'error' as const };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  dispose(): void {
    this.view.destroy();
  }
}
