/** The functions that a caller's GLSL may define, by name. */
export const SIGNATURES = {
  motion: 'vec2 motion(Flake flake, vec2 velocity)',
  flakeColor: 'vec4 flakeColor(Flake flake, vec4 color)',
  flakeSize: 'float flakeSize(Flake flake, float diameter)',
  pileColor: 'vec4 pileColor(vec2 position, vec3 normal, vec4 color)',
} as const;

export type HookName = keyof typeof SIGNATURES;
export const HOOK_NAMES = Object.keys(SIGNATURES) as HookName[];

/** The uniforms that every hook has, with their types. */
export const GIVEN_UNIFORMS = { u_time: 'float', u_view: 'vec2' } as const;

/** The key of the pointer's place among the values that hooks read. `uniforms` may have a `u_pointer` of its own. */
export const POINTER = '__pointer';

export const readsPointer = (shaders: Shaders) => Object.values(shaders).join().includes('u_pointer');

/** GLSL keeps two underscores in a row for itself. */
export const UNIFORM_NAME = /^(?!.*__)[a-z_]\w{0,199}$/i;

/** Each is GLSL ES 3.00 that defines the function of its name. */
export interface Shaders {
  /** `vec2 motion(Flake flake, vec2 velocity)`, in px/s. */
  motion?: string;
  /** `vec4 flakeColor(Flake flake, vec4 color)`. */
  flakeColor?: string;
  /** `float flakeSize(Flake flake, float diameter)`, in px. */
  flakeSize?: string;
  /** `vec4 pileColor(vec2 position, vec3 normal, vec4 color)`. */
  pileColor?: string;
}

export const isSameCode = (a: Shaders, b: Shaders) => HOOK_NAMES.every((name) => a[name] === b[name]);

/** The values of the uniforms that `shaders` declare: one number, two to four, or a picture. */
export type Uniforms = Readonly<Record<string, number | readonly number[] | CanvasImageSource>>;

/** A caller's GLSL was refused. Unlike other faults it is reported each time, since each try is a new one. */
export class ShaderError extends Error {}
