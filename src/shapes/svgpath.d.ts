// Its arcs are all that we need of svgpath, and a tenth of its size.
declare module 'svgpath/lib/a2c.js' {
  /** The cubics that follow an arc, each from its start. The rotation is in degrees. */
  export default function arcToCubics(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    isLarge: number,
    sweep: number,
    radiusX: number,
    radiusY: number,
    rotation: number,
  ): [number, number, number, number, number, number, number, number][];
}
