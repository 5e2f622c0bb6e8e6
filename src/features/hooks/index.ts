// A caller's GLSL. It has no pass of its own: it stands at the head of the shaders that call it.
export { explain } from './explain.ts';
export { hooksOf } from './hook.ts';
export { Pictures } from './pictures.ts';
