/** For the few differences that no script can try out, such as how text is painted. */
export const isFirefox = () => CSS.supports('-moz-appearance', 'none');
