import { HOOK_NAMES, type HookName, isSameCode, type Shaders, SIGNATURES } from '../../base/hooks.ts';
import { button, make, setText } from '../dom.ts';
import type { Extras } from '../work.ts';
import { EXAMPLES } from './examples.ts';
import { Sheet } from './sheet.ts';

/** Milliseconds after the last key at which the code is tried. */
const QUIET_MS = 200;

const FLAKE_NOTE =
  '// A flake has position, nearness, diameter, id,\n// and traits: four steady numbers from 0 to 1.\n';
const GIVEN_NOTE =
  '// You can read u_time, u_view and u_pointer, in s and px.\n// Each uniform that you declare gets a slider,\n// and a sampler2D gets a picture.\n';

const UNCHANGED = { motion: 'velocity', flakeColor: 'color', flakeSize: 'diameter', pileColor: 'color' };

/** What a hook's sheet holds while there is no such hook: one that changes nothing. */
function blankOf(hook: HookName): string {
  return `${hook === 'pileColor' ? '' : FLAKE_NOTE}${GIVEN_NOTE}\n${SIGNATURES[hook]} {\n  return ${UNCHANGED[hook]};\n}\n`;
}

type SavedSheets = NonNullable<Extras['sheets']>;

interface EditorEvents {
  onEdit(shaders: Shaders): void;
  onExample(shaders: Shaders): void;
}

/** The examples, a tab and a sheet for each hook, and what the compiler has said. */
export class Editor {
  readonly element = make('div', { className: 'editor' });
  private readonly examples: HTMLButtonElement[];
  private readonly tabs;
  private readonly verdict = make('p', { className: 'verdict', role: 'status' });
  private timer = 0;

  constructor(shaders: Shaders, saved: SavedSheets, { onEdit, onExample }: EditorEvents) {
    const edited = () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => {
        this.nameExample();
        onEdit(this.shaders);
      }, QUIET_MS);
    };
    this.examples = Object.keys(EXAMPLES).map((name) =>
      button(name, () => {
        this.load(EXAMPLES[name]);
        this.open(Object.keys(EXAMPLES[name])[0]);
        onExample(EXAMPLES[name]);
      }),
    );
    this.tabs = HOOK_NAMES.map((hook) => {
      const page = make('div', { className: 'sheet' });
      const sheet = new Sheet(page, `GLSL of ${hook}`, saved[hook] ?? shaders[hook] ?? blankOf(hook), edited);
      return { hook, page, sheet, tab: button(hook, () => this.open(hook)) };
    });
    this.element.append(
      make('div', { className: 'examples', role: 'group', ariaLabel: 'Examples' }, ...this.examples),
      make('div', { className: 'tabs', role: 'group', ariaLabel: 'Hooks' }, ...this.tabs.map(({ tab }) => tab)),
      ...this.tabs.map(({ page }) => page),
      this.verdict,
    );
    this.open(Object.keys(shaders)[0] ?? 'motion');
    this.load(shaders);
  }

  get shaders(): Shaders {
    const written = this.tabs.filter(({ hook, sheet }) => sheet.text !== blankOf(hook));
    return Object.fromEntries(written.map(({ hook, sheet }) => [hook, sheet.text]));
  }

  /** Marks each `hook:line: message` of a report, and says what runs instead. An empty report clears all that. */
  judge(report: string, instead: string): void {
    const faults = [...report.matchAll(/^([\w ]+):(?:(\d+):)? (.*)/gm)];
    for (const { hook, sheet, tab } of this.tabs) {
      const own = faults.filter(([, names]) => names.split(' or ').includes(hook));
      sheet.mark(own.flatMap(([, , line, message]) => (line ? { line: Number(line), message } : [])));
      tab.classList.toggle('faulty', own.length > 0);
    }
    setText(this.verdict, report && `${report}\n${instead}`);
  }

  /** Puts code in the sheets, where it can be undone. That is no edit. */
  load(shaders: Shaders): void {
    for (const { hook, sheet } of this.tabs) {
      const text = shaders[hook] ?? blankOf(hook);
      if (sheet.text !== text) sheet.text = text;
    }
    clearTimeout(this.timer);
    this.nameExample();
  }

  open(name: string): void {
    for (const { hook, page, tab } of this.tabs) {
      page.hidden = hook !== name;
      tab.ariaPressed = `${hook === name}`;
    }
  }

  save(): SavedSheets {
    return Object.fromEntries(this.tabs.map(({ hook, sheet }) => [hook, sheet.save()]));
  }

  forgetHistory(): void {
    for (const { sheet } of this.tabs) sheet.forgetHistory();
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const { sheet } of this.tabs) sheet.dispose();
  }

  private nameExample(): void {
    for (const [i, example] of Object.values(EXAMPLES).entries()) {
      this.examples[i].ariaPressed = `${isSameCode(example, this.shaders)}`;
    }
  }
}
