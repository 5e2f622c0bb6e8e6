/** Lands snow on a shape from the page, in a canvas from the page, and reports back. */
export async function answer(createSnow, { canvas, shape, options }) {
  try {
    const snow = createSnow({ canvas, ...options });
    const { resize } = snow;
    resize(160, 120);
    snow.add(shape);
    await snow.advance(1);
    const report = { size: [canvas.width, canvas.height], grains: snow.settled() };
    await new Promise((resolve) => {
      snow.onFrame(resolve);
      snow.play();
    });
    snow.destroy();
    postMessage(report);
  } catch (error) {
    postMessage({ error: String(error) });
  }
}
