importScripts('../../node_modules/snowsettle/dist/snowsettle.min.js');

self.onmessage = async ({ data }) => {
  const { answer } = await import('../program/in-worker.js');
  answer(snowsettle.createSnow, data);
};
