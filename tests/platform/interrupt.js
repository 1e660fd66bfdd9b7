// Ctrl-C at an exact moment. A write is over too soon for a test to see it and then send a signal,
// so Linux is asked to send it: see F_NOTIFY in fcntl(2). Node has no fcntl, and Perl has.
import { spawnSync } from "node:child_process";
import os from "node:os";

const [F_SETSIG, F_NOTIFY] = [10, 1024 + 2];
const events = { write: 0x2, removal: 0x8 }; // DN_MODIFY, DN_DELETE

/** Runs `command` in `cwd`, and sends it SIGINT within its first `event` on a file there. */
export function interruptedAt(event, cwd, command) {
  const watchAndRun = `
    $^F = 1000; # keeps the folder open across exec
    open(my $folder, "<", ".") or die $!;
    fcntl($folder, ${F_SETSIG}, ${os.constants.signals.SIGINT}) or die $!;
    fcntl($folder, ${F_NOTIFY}, ${events[event]}) or die $!;
    $SIG{INT} = "DEFAULT"; # a job in the background inherits "IGNORE"
    exec { $ARGV[0] } @ARGV or die $!;`;
  const result = spawnSync("perl", ["-e", watchAndRun, ...command], { cwd, encoding: "utf8" });
  if (result.error || result.stderr) throw result.error ?? new Error(result.stderr);
  return result;
}
