import { isSameCode, ShaderError, type Shaders, type Uniforms } from '../../base/hooks.ts';
import { inspect } from '../../core/inspect.ts';
import { removalOf } from '../../settings/hooks.ts';
import { causeOf } from '../cause.ts';
import { button, make } from '../dom.ts';
import type { Stage } from '../scene.ts';
import type { Editor } from './editor.ts';
import { EXAMPLES, glowOf } from './examples.ts';
import { clashOf, knobsOf, MOST_KNOBS } from './knobs.ts';
import { PICTURE_URL, picturesOf } from './picture.ts';
import { Sliders } from './sliders.ts';
import { Watchdog } from './watchdog.ts';
import './workbench.css';

const FOREIGN = 'This code came in a link, and is not running. A shader can flash, or stall your GPU.';
const HUNG = 'The snow hung the last time this code ran, so it is not running. Mend it first, or try it again.';

/** The panel beside the snow. It hands the visitor's code and sliders to the snow, and keeps them with the work. */
export class Workbench {
  private readonly stage: Stage;
  private readonly element = make('section', { id: 'workbench', ariaLabel: 'Shader editor' });
  private readonly sliders: Sliders;
  private readonly watchdog: Watchdog;
  private readonly picture = make('img', { src: PICTURE_URL });
  private pictures: Uniforms = {};
  /** It is there until the visitor agrees to run a link's code, or code that has hung. */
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
    this.watchdog = new Watchdog(stage);
    const isExample = Object.values(EXAMPLES).some((example) => isSameCode(example, this.shaders));
    work.isForeign &&= !isExample;
    if (work.isForeign) this.addGate(FOREIGN);
    else if (!isExample && this.watchdog.hasHung) this.addGate(HUNG);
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
    this.watchdog.tick();
    if (!inspect(this.stage.snow).runsShaders(this.shaders)) return;
    this.lastGood = this.uniforms;
    if (!this.report) return;
    this.isRefused = false;
    this.judge('');
    this.sendUniforms();
  }

  private get uniforms(): Uniforms {
    return { ...this.sliders.uniforms, ...this.pictures };
  }

  private addGate(warning: string): void {
    const run = button('Run this code', () => {
      this.removeGate();
      this.edit(this.editor?.shaders ?? this.shaders);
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
        this.stage.set({ glow: glowOf(shaders) });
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
      if (!this.gate) {
        this.watchdog.watch();
        snow.set({ shaders });
      }
    } catch (error) {
      this.judge(causeOf(error));
      return;
    }
    this.isRefused = false;
    this.pictures = picturesOf(shaders, this.picture);
    this.sliders.show(knobsOf(shaders).slice(0, MOST_KNOBS - Object.keys(this.pictures).length));
    this.sendUniforms();
  }

  private sendUniforms(): void {
    const { snow } = this.stage;
    const { uniforms } = this;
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
    // The last keys may not have been tried yet.
    if (editor && !isSameCode(editor.shaders, this.shaders)) this.edit(editor.shaders);
    this.watchdog.leave();
    if (!editor) return;
    this.stage.work.extras.sheets = editor.save();
    editor.dispose();
  }
}
