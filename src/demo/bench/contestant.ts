import { isSoftware } from '../../core/inspect.ts';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const FLAKE_SIZE = 3;

/** What snowsettle asks of its canvas. Every contestant asks the same. */
const ATTRIBUTES: WebGLContextAttributes = { alpha: true, premultipliedAlpha: true, antialias: false, depth: false };

/** Something that draws flakes from animation frames. It starts paused. */
export interface Contestant {
  context: WebGL2RenderingContext | OffscreenCanvasRenderingContext2D;
  play(): void;
  pause(): void;
  destroy(): void;
}

export function createCanvas(parent: HTMLElement, width = WIDTH, height = HEIGHT): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.style.cssText = `position: absolute; left: 0; top: 0; width: ${width}px; height: ${height}px`;
  parent.append(canvas);
  return canvas;
}

export function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', ATTRIBUTES);
  if (!gl) throw new Error('This browser gives no WebGL2.');
  return gl;
}

/** The usual loop: one `draw` on every animation frame, with the time in seconds. */
export function everyFrame(draw: (time: number) => void): Pick<Contestant, 'play' | 'pause'> {
  let request = 0;
  const play = () => {
    request = requestAnimationFrame(frame);
  };
  const frame = (now: number) => {
    play();
    draw(now / 1000);
  };
  return { play, pause: () => cancelAnimationFrame(request) };
}

export function rendererOf(gl: WebGL2RenderingContext): string {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return isSoftware(gl) ? `${name}, a software driver` : name;
}
