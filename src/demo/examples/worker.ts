import { createSnow, type Matrix, type Shape, type Snow, type Stats, type Surface } from '../../index.ts';

export type Order =
  | { kind: 'start'; canvas: OffscreenCanvas; shape: Shape }
  | { kind: 'place'; width: number; height: number; pixelRatio: number; matrix: Matrix }
  | { kind: 'play' | 'pause' };

export type Report = Stats | { error: string };

const report = (message: Report) => postMessage(message);

let snow: Snow;
let surface: Surface;

self.onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order.kind === 'start') {
    const onError = (error: Error) => report({ error: error.message });
    snow = createSnow({ canvas: order.canvas, autoplay: false, cover: 0.3, onError });
    surface = snow.add(order.shape);
    let sinceReport = 0;
    snow.onFrame((seconds) => {
      sinceReport += seconds;
      if (sinceReport < 0.25) return;
      sinceReport = 0;
      report(snow.stats());
    });
  } else if (order.kind === 'place') {
    snow.set({ pixelRatio: order.pixelRatio });
    snow.resize(order.width, order.height);
    surface.setTransform(order.matrix);
  } else snow[order.kind]();
};
