/** The files of web/lessons. tools/bundle.js fills this in. */
declare const BUILT_IN_LESSONS: string[];
