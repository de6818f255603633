/** What is undone after the current file, the latest first. */
export const cleanUps = [];
