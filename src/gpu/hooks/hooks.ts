import { isSameCode, ShaderError, type Shaders } from '../../base/hooks.ts';
import { type Hook, hooksOf } from './hook.ts';

/** The caller's hooks: those that should run, and the last that did. They outlive a context. */
export class Hooks {
  wanted: readonly Hook[] = [];
  /** Whether `wanted` is what was asked for, and not what stands in for it. */
  isAsAsked = true;
  readonly onError: (error: Error) => void;
  private good = this.wanted;
  private asked: Shaders = {};

  constructor(onError: (error: Error) => void) {
    this.onError = onError;
  }

  ask(shaders: Shaders): void {
    if (isSameCode(shaders, this.asked)) return;
    this.asked = shaders;
    this.wanted = hooksOf(shaders);
    this.isAsAsked = true;
  }

  /** Whether exactly this code has linked and taken over. */
  runs(shaders: Shaders): boolean {
    return this.isAsAsked && this.good === this.wanted && isSameCode(shaders, this.asked);
  }

  accept(): void {
    this.good = this.wanted;
  }

  /** Goes back to the last good ones. Those can fail too, in a pass that is new to them, and then none are left. */
  refuse(reason: string): void {
    if (this.wanted === this.good) this.good = [];
    this.wanted = this.good;
    this.isAsAsked = false;
    this.onError(new ShaderError(reason));
  }
}
