import { isSameCode, ShaderError, type Shaders } from '../../base/hooks.ts';
import { type Hook, hooksOf } from './hook.ts';

const NONE: readonly Hook[] = [];

/** The caller's hooks: those that should run, and the last that did. They outlive a context. */
export class Hooks {
  /** While this is true none run, which shows whether a fault is theirs. */
  isSuspended = false;
  /** Whether `wanted` is what was asked for, and not what stands in for it. */
  isAsAsked = true;
  readonly onError: (error: Error) => void;
  private chosen = NONE;
  private good = NONE;
  /** Those before `good`, which may yet fail as it runs. */
  private earlier = NONE;
  private asked: Shaders = {};

  constructor(onError: (error: Error) => void) {
    this.onError = onError;
  }

  get wanted(): readonly Hook[] {
    return this.isSuspended ? NONE : this.chosen;
  }

  ask(shaders: Shaders): void {
    if (isSameCode(shaders, this.asked)) return;
    this.asked = shaders;
    this.chosen = hooksOf(shaders);
    this.isSuspended = false;
    this.isAsAsked = true;
  }

  /** Whether exactly this code has linked and taken over. */
  runs(shaders: Shaders): boolean {
    return this.isAsAsked && this.good === this.wanted && isSameCode(shaders, this.asked);
  }

  accept(): void {
    if (this.isSuspended || this.good === this.chosen) return;
    this.earlier = this.good;
    this.good = this.chosen;
  }

  /** Goes back to the last good ones. Those can fail too, as they run or in a pass that is new to them. */
  refuse(reason: string): void {
    if (this.chosen === this.good) [this.good, this.earlier] = [this.earlier, NONE];
    this.chosen = this.good;
    this.isSuspended = false;
    this.isAsAsked = false;
    this.onError(new ShaderError(reason));
  }
}
