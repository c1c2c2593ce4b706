// Keeps a right-to-left name from reordering the plain text around it.

/** @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;
