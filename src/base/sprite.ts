/** A picture for a flake, or a text that is drawn as one. */
export type Sprite = CanvasImageSource | string;
