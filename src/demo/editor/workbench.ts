import { isSameCode, ShaderError, type Shaders, type Uniforms } from '../../base/hooks.ts';
import { inspect } from '../../core/inspect.ts';
import { removalOf } from '../../settings/hooks.ts';
import { causeOf } from '../cause.ts';
import { button, make } from '../dom.ts';
import type { Stage } from '../scene.ts';
import type { Editor } from './editor.ts';
import { EXAMPLES } from './examples.ts';
import { clashOf, knobsOf } from './knobs.ts';
import { Sliders } from './sliders.ts';
import './workbench.css';

/** The panel beside the snow. It hands the visitor's code and sliders to the snow, and keeps them with the work. */
export class Workbench {
  private readonly stage: Stage;
  private readonly element = make('section', { id: 'workbench', ariaLabel: 'Shader editor' });
  private readonly sliders: Sliders;
  /** It is there until the visitor agrees to run a link's code. */
  private gate?: HTMLElement;
  private editor?: Editor;
  private shaders: Shaders;
  private report = '';
  private isRefused = false;
  /** The uniforms of the last code that ran, which needs them for as long as new code fails. */
  private lastGood: Uniforms = {};

  constructor(stage: Stage) {
    const { work } = stage;
    const { content } = work.link;
    this.stage = stage;
    this.shaders = content.shaders ?? EXAMPLES.Vortex;
    this.sliders = new Sliders(content.uniforms ?? {}, (name) => {
      this.lastGood = { ...this.lastGood, [name]: this.sliders.uniforms[name] };
      this.sendUniforms();
      this.keep();
    });
    work.isForeign &&= !Object.values(EXAMPLES).some((example) => isSameCode(example, this.shaders));
    if (work.isForeign) this.addGate();
    this.element.append(this.sliders.element);
    stage.element.before(this.element);
    stage.signal.addEventListener('abort', () => this.dispose());
    this.take(this.shaders);
    this.openEditor();
  }

  /** Whether an error is of the code, and has been shown beside it. */
  hear(error: Error): boolean {
    if (!(error instanceof ShaderError)) return false;
    this.isRefused = true;
    this.judge(error.message);
    this.sendUniforms();
    return true;
  }

  tick(): void {
    if (!inspect(this.stage.snow).runsShaders(this.shaders)) return;
    this.lastGood = this.sliders.uniforms;
    if (!this.report) return;
    this.isRefused = false;
    this.judge('');
    this.sendUniforms();
  }

  private addGate(): void {
    const run = button('Run this code', () => {
      this.removeGate();
      this.edit(this.editor?.shaders ?? this.shaders);
    });
    const warning = make(
      'p',
      {},
      'This code came in a link, and is not running. A shader can flash, or stall your GPU.',
    );
    this.gate = this.element.appendChild(make('div', { className: 'gate' }, warning, run));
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
        // Undo would bring the link's code back, with no gate before it.
        if (this.gate) this.editor?.forgetHistory();
        this.removeGate();
        this.sliders.reset();
        this.edit(shaders);
      },
    });
    this.sliders.element.before(this.editor.element);
    this.editor.judge(this.report);
  }

  private edit(shaders: Shaders): void {
    this.take(shaders);
    this.keep();
  }

  private keep(): void {
    this.stage.keep({ shaders: this.shaders, uniforms: this.sliders.uniforms });
  }

  private take(shaders: Shaders): void {
    const { snow } = this.stage;
    this.tick();
    this.shaders = shaders;
    try {
      const clash = clashOf(shaders);
      if (clash) throw new Error(clash);
      if (!this.gate) snow.set({ shaders });
    } catch (error) {
      this.judge(causeOf(error));
      return;
    }
    this.isRefused = false;
    this.sliders.show(knobsOf(shaders));
    this.sendUniforms();
  }

  private sendUniforms(): void {
    const { snow } = this.stage;
    const { uniforms } = this.sliders;
    const [yielding, ruling] = this.isRefused ? [uniforms, this.lastGood] : [this.lastGood, uniforms];
    snow.set({ uniforms: { ...removalOf(snow.settings.uniforms), ...yielding, ...ruling } });
  }

  private judge(report: string): void {
    this.report = report;
    this.editor?.judge(report);
  }

  private dispose(): void {
    const { editor } = this;
    this.element.remove();
    if (!editor) return;
    // The last keys may not have been tried yet.
    if (!isSameCode(editor.shaders, this.shaders)) this.edit(editor.shaders);
    this.stage.work.extras.sheets = editor.save();
    editor.dispose();
  }
}
