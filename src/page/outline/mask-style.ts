// The properties of a mask.

/** A layer over the whole box. The standard names come last, and win where the browser has both. */
export const WHOLE_LAYER = {
  '-webkit-mask-size': 'auto',
  '-webkit-mask-position': '0 0',
  '-webkit-mask-repeat': 'repeat',
  '-webkit-mask-origin': 'border-box',
  '-webkit-mask-clip': 'border-box',
  '-webkit-mask-composite': 'source-over',
  'mask-composite': 'add',
  'mask-mode': 'alpha',
};

export const MASK_LAYOUT = Object.keys(WHOLE_LAYER);
export const MASK_IMAGE = '-webkit-mask-image';
export const MASK_BORDER = '-webkit-mask-box-image-source';
export const MASK_BORDER_LAYOUT = ['slice', 'width', 'repeat'].map((name) => `-webkit-mask-box-image-${name}`);
