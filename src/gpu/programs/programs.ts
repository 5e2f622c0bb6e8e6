import type { HookName, Uniforms } from '../../base/hooks.ts';
import type { Build } from './compile.ts';
import type { Hook, Hooks } from './hooks.ts';
import { follow, reportFailedStart, reportFaultAroundHooks, tryLatestEdit, unfollow } from './hot.ts';
import { areSameNeeds, buildFor, type Needs } from './needs.ts';
import { Program, type Variant } from './program.ts';
import type { Source } from './shaders.ts';

/** Links that take longer than this are left one to a frame, or together they would make a long task. */
const SLOW_LINK_MS = 5;

/** Which links to wait for: none, those without which no frame can run, or those of new hooks as well. */
export type LinkWait = 'none' | 'needed' | 'all';

/** A program for each pass of a frame. */
interface Lineup {
  readonly needs: Needs;
  readonly hooks: readonly Hook[];
  readonly variants: Record<string, Variant>;
}

/** The programs of one context. After a restore, make new ones. */
export class Programs {
  private readonly gl: WebGL2RenderingContext;
  private readonly hooks: Hooks;
  private readonly onSwap: (pass: string) => void;
  private readonly parallel: KHR_parallel_shader_compile | null;
  /** All that have been wanted are kept while their hooks last, so a lamp that blinks links nothing twice. */
  private readonly variants = new Map<string, Variant>();
  private readonly linking = new Set<Variant>();
  /** The two differ while programs link. If only their hooks do, frames go on meanwhile. */
  private inUse?: Lineup;
  private wanted?: Lineup;

  /** `onSwap` hears of each program that hot reload replaces. */
  constructor(gl: WebGL2RenderingContext, hooks: Hooks, onSwap: (pass: string) => void) {
    this.gl = gl;
    this.hooks = hooks;
    this.onSwap = onSwap;
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
  }

  /** Whether other programs are about to take over. */
  get isSwapping(): boolean {
    return this.inUse !== this.wanted;
  }

  get hooksInUse(): readonly Hook[] {
    return this.inUse?.hooks ?? [];
  }

  runs(hook: HookName): boolean {
    return this.hooksInUse.some(({ name }) => name === hook);
  }

  /** Starts compiling whatever is needed, with the hooks, and is not there yet. */
  want(needs: Needs): void {
    const { wanted } = this;
    const isSame = wanted && areSameNeeds(needs, wanted.needs);
    if (!isSame || wanted.hooks !== this.hooks.wanted) this.lineUp(isSame ? wanted.needs : needs);
  }

  /** Whether every pass can run. With `'none'` it only polls, where the driver allows. Throws if our shaders fail. */
  ready(wait: LinkWait): boolean {
    const canRun = () => this.inUse?.needs === this.wanted?.needs;
    if (this.isSwapping && !(wait === 'needed' && canRun())) this.link(wait !== 'none');
    return canRun() && !this.gl.isContextLost();
  }

  /** A pass that can have hooks gives the values for their uniforms. */
  use(pass: string, given: Uniforms = {}): Program {
    const { program } = (this.inUse as Lineup).variants[pass];
    this.gl.useProgram(program.handle);
    const fault = program.setOwn(given);
    // Values that were meant for other code than this are no mistake.
    if (fault && this.hooks.isAsAsked && !this.isSwapping) this.hooks.onError(fault);
    return program;
  }

  valuesReadBy(pass: string, given: Uniforms): unknown[] {
    return (this.inUse as Lineup).variants[pass].program.valuesRead(given);
  }

  dispose(): void {
    if (import.meta.hot) unfollow(this);
    this.gl.useProgram(null);
    for (const { program } of this.variants.values()) program.dispose();
  }

  private lineUp(needs: Needs): void {
    const hooks = this.hooks.wanted;
    const variants = Object.entries(needs.sources).map(([pass, source]) => [
      pass,
      this.variantOf(pass, source, buildFor(source, needs.switches, hooks)),
    ]);
    this.wanted = { needs, hooks, variants: Object.fromEntries(variants) };
    this.dropStale();
  }

  private variantOf(pass: string, source: Source, build: Build): Variant {
    const key = JSON.stringify([pass, build]);
    const known = this.variants.get(key);
    if (known) return known;
    const variant = { pass, source, program: new Program(this.gl, source, build) };
    this.variants.set(key, variant);
    this.linking.add(variant);
    return variant;
  }

  private link(waits: boolean): void {
    const { gl, parallel, linking } = this;
    for (const variant of linking) {
      const { program } = variant;
      if (!waits && parallel && !gl.getProgramParameter(program.handle, parallel.COMPLETION_STATUS_KHR)) return;
      const started = performance.now();
      const log = program.finish();
      if (gl.isContextLost()) return;
      linking.delete(variant);
      if (log) this.fail(variant, log);
      if (!waits && performance.now() - started > SLOW_LINK_MS) return;
    }
    this.inUse = this.wanted;
    this.hooks.accept();
    this.dropStale();
    if (import.meta.hot) tryLatestEdit(this);
  }

  private fail(variant: Variant, log: string): void {
    const { gl, hooks } = this;
    const { build } = variant.program;
    if (!build.hooks?.length) {
      if (import.meta.hot) reportFailedStart(gl, variant, log);
      throw new Error(`snowsettle: the ${variant.pass} shaders failed: ${log}`);
    }
    this.drop((other) => other === variant);
    hooks.refuse((import.meta.hot && reportFaultAroundHooks(gl, variant)) || hooks.explain(gl, build.hooks, log));
    this.lineUp((this.wanted as Lineup).needs);
  }

  /** Frees the programs of hooks that neither run nor are about to. */
  private dropStale(): void {
    const isIn = (hook: Hook, lineup?: Lineup) => lineup?.hooks.some(({ code }) => code === hook.code);
    this.drop(({ program: { build } }) =>
      [this.inUse, this.wanted].every((lineup) => build.hooks?.some((hook) => !isIn(hook, lineup))),
    );
    if (import.meta.hot) follow(this, { gl: this.gl, variants: [...this.variants.values()], onSwap: this.onSwap });
  }

  private drop(isUnwanted: (variant: Variant) => boolean): void {
    for (const [key, variant] of this.variants) {
      if (!isUnwanted(variant)) continue;
      variant.program.dispose();
      this.variants.delete(key);
      this.linking.delete(variant);
    }
  }
}
