/** Runs the command line, and sets `process.exitCode`. */
export default function createCommand(options: { arguments: string[] }): Promise<unknown>;
