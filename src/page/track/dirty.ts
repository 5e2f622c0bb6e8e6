/** What can be out of date on a page, besides the frame. */
export type Dirty =
  /** Which elements `'auto'` takes for targets. New content has that settled at once, unless it keeps coming. */
  | 'choice'
  | 'newContent'
  /** The shapes of the targets that have come near or changed. */
  | 'outlines'
  /** What lies over the snow, and the elements that a search for that could miss. */
  | 'occluders'
  | 'outliers'
  /** These have no task of their own. The next task or frame that needs them to be clean takes them. */
  | 'rectangles'
  | 'styles'
  | 'selection'
  | 'scroll';
