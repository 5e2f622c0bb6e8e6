import { HOOK_NAMES, isSameCode, ShaderError, type Shaders } from '../../base/hooks.ts';
import { button, make } from '../dom.ts';
import type { Stage } from '../scene.ts';
import { type Code, hasCode, withoutEmpty } from './code.ts';
import { loadDraft, saveDraft } from './draft.ts';
import type { Editor } from './editor.ts';
import { EXAMPLES, glowOf, isExample, onExampleSaved } from './examples.ts';
import { knobsOf, MOST_KNOBS } from './knobs.ts';
import { samplersOf } from './picture.ts';
import { Runner } from './runner.ts';
import { Sliders } from './sliders.ts';
import { Watchdog } from './watchdog.ts';
import './workbench.css';

const FOREIGN = 'This code came in a link, and is not running. A shader can flash, or stall your GPU.';
const HUNG = 'The snow hung the last time this code ran, so it is not running. Mend it first, or try it again.';

/** The panel beside the snow. What the visitor writes is kept as a draft, and what has run goes into the work's link. */
export class Workbench {
  private readonly stage: Stage;
  private readonly element = make('section', { id: 'workbench', ariaLabel: 'Shader editor' });
  private readonly sliders: Sliders;
  private readonly watchdog: Watchdog;
  private readonly runner: Runner;
  /** It is there until the visitor agrees to run a link's code, or code that has hung. */
  private gate?: HTMLElement;
  private editor?: Editor;
  private shaders: Shaders;

  constructor(stage: Stage) {
    const { work, signal } = stage;
    this.stage = stage;
    const { linked } = this;
    const draft = loadDraft(work) ?? linked;
    this.shaders = draft.shaders;
    this.sliders = new Sliders(draft.uniforms, (name) => {
      this.runner.tune(name, this.sliders.uniforms[name]);
      this.keep();
    });
    this.watchdog = new Watchdog(stage);
    work.isForeign &&= hasCode(linked.shaders) && !isExample(linked.shaders);
    if (work.isForeign) this.addGate(FOREIGN);
    else if (!isExample(draft.shaders) && this.watchdog.hasHung) this.addGate(HUNG);
    this.runner = new Runner(stage.snow, this.gate ? undefined : linked, () => this.followRunner());
    this.element.append(this.sliders.element);
    stage.element.before(this.element);
    signal.addEventListener('abort', () => this.dispose());
    addEventListener('pagehide', () => this.saveDraft(), { signal });
    if (import.meta.hot) onExampleSaved((file) => this.takeSaved(file), signal);
    this.take(draft.shaders);
    this.followRunner();
    this.openEditor();
  }

  /** For copied code. */
  get hooks(): Code {
    return this.runner.hooks;
  }

  /** How a copied link or copied code differs from what the editor shows. */
  get caveat(): string {
    if (this.stage.work.isForeign) {
      return 'The editor’s code has not run here: a link holds it as it came, and copied code leaves it out.';
    }
    const { written } = this;
    const { good, report } = this.runner;
    if (!isSameCode(withoutEmpty(written), good.shaders)) {
      const instead = hasCode(good.shaders) ? 'the last code that ran' : 'plain snow';
      return `The editor’s code ${report ? 'does not work' : 'is not running'}, so this has ${instead}.`;
    }
    if (!hasCode(written)) return 'The editor has no code, so this has plain snow.';
    const empty = Object.keys(written).filter((hook) => !(hook in good.shaders));
    return empty.length > 0 ? `The editor has no code for ${empty.join(' or ')}, so this has none.` : '';
  }

  /** Whether an error is of the code, and has been shown beside it. */
  hear(error: Error): boolean {
    if (!(error instanceof ShaderError)) return false;
    this.runner.refuse(error.message);
    return true;
  }

  tick(): void {
    this.watchdog.tick();
  }

  private get linked(): Code {
    const { shaders = EXAMPLES.Vortex, uniforms = {} } = this.stage.work.link.content;
    // A link says that it has no code by a hook with no text.
    return { shaders: Object.fromEntries(Object.entries(shaders).filter(([, text]) => text)), uniforms };
  }

  /** With the last keys, which may not have been tried yet. */
  private get written(): Shaders {
    return this.editor?.shaders ?? this.shaders;
  }

  private addGate(warning: string): void {
    const run = button('Run this code', () => {
      this.removeGate();
      this.edit(this.written);
    });
    this.gate = this.element.appendChild(make('div', { className: 'gate' }, make('p', {}, warning), run));
  }

  private removeGate(): void {
    this.gate?.remove();
    this.gate = undefined;
    this.stage.work.isForeign = false;
  }

  private async openEditor(): Promise<void> {
    const module = await import('./editor.ts').catch(() => null);
    if (this.stage.signal.aborted) return;
    if (!module) return this.stage.say('The editor could not be loaded. Check the connection and reload the page.');
    this.editor = new module.Editor(this.shaders, this.stage.work.extras.sheets ?? {}, {
      onEdit: (shaders) => this.edit(shaders),
      onExample: (shaders) => {
        // Undo would bring that code back, with no gate before it.
        if (this.gate) this.editor?.forgetHistory();
        this.removeGate();
        this.sliders.reset();
        this.edit(shaders);
        const glow = glowOf(shaders);
        if (glow !== this.stage.snow.settings.glow) this.stage.say(`That also set Glow to ${glow}.`);
        this.stage.set({ glow });
      },
    });
    const unfinished = HOOK_NAMES.find((hook) => this.shaders[hook] !== this.runner.good.shaders[hook]);
    if (unfinished && !this.gate) this.editor.open(unfinished);
    this.sliders.element.before(this.editor.element);
    this.showReport();
  }

  private edit(shaders: Shaders): void {
    this.take(shaders);
    this.keep();
  }

  private take(shaders: Shaders, onRun?: () => void): void {
    this.shaders = shaders;
    this.sliders.show(knobsOf(shaders).slice(0, MOST_KNOBS - samplersOf(shaders).length));
    this.saveDraft();
    if (this.gate) return;
    this.watchdog.watch();
    this.runner.run({ shaders, uniforms: this.sliders.uniforms }, onRun);
  }

  /** Swaps in a file of an example, unless the editor has other code in its place. */
  private takeSaved(file: string): void {
    const start = performance.now();
    const { shaders } = loadDraft(this.stage.work) as Code;
    if (isSameCode(shaders, this.shaders)) {
      this.stage.say(`${file} was saved. Choose its example to run it.`);
      return;
    }
    this.editor?.load(shaders);
    this.take(shaders, () =>
      dispatchEvent(new CustomEvent('snowsettle:shader', { detail: { file, ms: performance.now() - start } })),
    );
  }

  private saveDraft(): void {
    saveDraft(this.stage.work, { shaders: this.written, uniforms: this.sliders.uniforms });
  }

  /** A link's code stays as it came, until the visitor runs it. */
  private keep(): void {
    this.saveDraft();
    this.stage.keep(this.stage.work.isForeign ? {} : this.runner.good);
  }

  private followRunner(): void {
    if (!this.stage.work.isForeign && !isSameCode(this.runner.good.shaders, this.linked.shaders)) this.keep();
    this.showReport();
  }

  private showReport(): void {
    const { good, report } = this.runner;
    this.editor?.judge(
      report,
      hasCode(good.shaders) ? 'The last good code keeps running.' : 'Plain snow falls meanwhile.',
    );
  }

  private dispose(): void {
    const { editor } = this;
    this.element.remove();
    this.saveDraft();
    this.watchdog.leave();
    if (!editor) return;
    this.stage.work.extras.sheets = editor.save();
    editor.dispose();
  }
}
