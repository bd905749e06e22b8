export const count = (value: number): string => value.toLocaleString("en");

export function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** Reports long work on stderr: a line that is redrawn on a terminal, and elsewhere a new one now and then. */
export function timeLeft(total: number, things: string): (done: number) => void {
  const { isTTY } = process.stderr;
  const pauseMs = isTTY ? 200 : 5000;
  const start = performance.now();
  let due = start + (isTTY ? pauseMs : 1000);
  return (done) => {
    const now = performance.now();
    if (now < due && done < total) return;
    due = now + pauseMs;
    const left = done < total ? `, about ${duration((((now - start) / done) * (total - done)) / 1000)} left` : "";
    const line = `${count(done)} of ${count(total)} ${things} (${Math.floor((100 * done) / total)}%)${left}`;
    process.stderr.write(isTTY ? `\r\x1b[K${done < total ? line : ""}` : `${line}\n`);
  };
}
