// tools/bundle.js fills these in.

/** The files of web/lessons. */
declare const BUILT_IN_LESSONS: string[];

/** Of the page's module, in bytes. */
declare const MODULE_SIZE: number;
