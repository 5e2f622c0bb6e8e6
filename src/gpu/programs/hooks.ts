import { type HookName, isSameCode, POINTER, ShaderError, type Shaders, type Uniforms } from '../../base/hooks.ts';
import type { Point } from '../../geometry/shape.ts';
import type { View } from '../../settle/scenery.ts';
import type { GL } from '../objects.ts';

/** A caller's GLSL, made ready to stand at the head of one of our shaders. */
export interface Hook {
  readonly name: HookName;
  /** As it was given, but for its kinds of space. */
  readonly text: string;
  /** As it is compiled. */
  readonly code: string;
  /** Those of a linked program's uniforms that it declares. */
  uniformsIn(gl: GL, program: WebGLProgram): OwnUniform[];
}

export interface OwnUniform {
  readonly name: string;
  /** Its name in the program. */
  readonly alias: string;
  /** Whether it is of a type that `uniforms` cannot give. */
  readonly isOdd: boolean;
  /** Hands its value to `set`: zero until it is given. Returns the fault if that is of the wrong kind or length. */
  send(values: Uniforms, set: (value: unknown) => void): Error | undefined;
}

/** What features/hooks brings. */
export interface HookReader {
  hooksOf(shaders: Shaders): Hook[];
  explain(gl: GL, hooks: readonly Hook[], failed: readonly Hook[], log: string): string;
}

/** Seconds after which a hook's clock starts again. By then a float counts in steps of 8 ms. */
const DAY = 86_400;

/** All that hooks may read, by the names that they use. */
export function hookValues(uniforms: Uniforms, { width, height }: View, time: number, pointer?: Point): Uniforms {
  return { ...uniforms, u_time: time % DAY, u_view: [width, height], [POINTER]: pointer ?? [width / 2, height / 2] };
}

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
  private reader?: HookReader;

  constructor(onError: (error: Error) => void) {
    this.onError = onError;
  }

  get wanted(): readonly Hook[] {
    return this.isSuspended ? NONE : this.chosen;
  }

  /** Until there is a reader, no hooks have run, and none can. */
  ask(shaders: Shaders, reader?: HookReader): void {
    if (!reader || isSameCode(shaders, this.asked)) return;
    this.reader = reader;
    this.asked = shaders;
    this.chosen = reader.hooksOf(shaders);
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

  /** Says why a program with these hooks has failed. */
  explain(gl: GL, failed: readonly Hook[], log: string): string {
    return (this.reader as HookReader).explain(gl, this.wanted, failed, log);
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
