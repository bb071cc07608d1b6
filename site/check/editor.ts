// <mazelab-editor>: shows its `code` in its `language`, marks its `line`, and fires `change` when
// `value` is typed in.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export class Editor extends HTMLElement {
  static observedAttributes = ["code", "language", "line"];
  #view?: EditorView;
  #mark = new Compartment();
  #language = new Compartment();

  get value(): string {
    return this.#view?.state.doc.toString() ?? "";
  }

  set value(code: string) {
    if (!this.#view || code === this.value) return;
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code };
    const effects = EditorView.scrollIntoView(0);
    const annotations = Transaction.remote.of(true);
    this.#view.dispatch({ changes, effects, annotations, selection: { anchor: 0 } });
  }

  connectedCallback(): void {
    this.#view = new EditorView({
      parent: this,
      doc: this.getAttribute("code") ?? "",
      extensions: [
        this.#language.of(this.#syntax()),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          "aria-label": "Code",
          "aria-description": "Tab indents. To leave, press Escape and then Tab.",
          tabindex: "0",
        }),
        // A dropped file is the page's to open.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
            queueMicrotask(() => this.dispatchEvent(new Event("change", { bubbles: true })));
          }
        }),
        this.#mark.of([]),
      ],
    });
    this.#markLine();
  }

  disconnectedCallback(): void {
    this.#view?.destroy();
  }

  attributeChangedCallback(name: string, _: string | null, text: string | null): void {
    if (name === "code") this.value = text ?? "";
    else if (name === "line") this.#markLine();
    else this.#view?.dispatch({ effects: this.#language.reconfigure(this.#syntax()) });
  }

  #syntax(): Extension {
    const isPython = this.getAttribute("language") === "python";
    return isPython ? [pythonLanguage, indentUnit.of("    ")] : javascriptLanguage;
  }

  #markLine(): void {
    if (!this.#view) return;
    const [{ doc }, number] = [this.#view.state, Number(this.getAttribute("line"))];
    const starts = number >= 1 ? [doc.line(Math.min(number, doc.lines)).from] : [];
    const marks = starts.map((start) => Decoration.line({ class: "at-fault" }).range(start));
    const effects = [
      this.#mark.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
      ...starts.map((start) => EditorView.scrollIntoView(start, { yMargin: 40 })),
    ];
    this.#view.dispatch({ effects });
  }
}
