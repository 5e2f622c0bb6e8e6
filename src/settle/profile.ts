/** What a cell has in the profile: the y of its bed, the snow over and under that, and how far it is from an end. */
export const PROFILE_FLOATS = 4;
export const [BED, DEPTH, HEM, INSET] = [0, 1, 2, 3];
/** Further than any end. */
export const FAR = 1000;
