/** A picture for a flake, or a text that is drawn as one. */
export type Sprite = CanvasImageSource | string;

/** By its members, since a worker lacks most of the classes and another frame has its own. */
export const isPicture = (given: unknown): given is CanvasImageSource =>
  'width' in Object(given) || 'displayWidth' in Object(given);
