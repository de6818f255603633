/**
 * The data of a built-in pack's file, if its text is still what it was at the last build. The bundle replaces this
 * module (see .build/prebuilt.mjs), because parsing YAML would be the slowest part of a small check. From source, and
 * for any edited file, there is none.
 */
export const prebuiltData: (text: string) => unknown = () => undefined;
