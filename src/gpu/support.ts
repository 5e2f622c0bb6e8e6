export const NO_WEBGL2 = 'snowsettle: WebGL2 is not available on this canvas, so there will be no snow';

/** Where this is false, as in jsdom, canvases and observers may be missing too, and nothing of the page is asked. */
export const hasWebGL2Api = () => typeof WebGL2RenderingContext !== 'undefined';
