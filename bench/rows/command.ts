import { COMMAND, node, quantile, type Row, timeOnce } from "../measure.ts";

const RUNS = 21;

export default [
  {
    name: "rankodds fight, the whole process",
    yardsticks: 1,
    measure() {
      const empty: number[] = [];
      const fight: number[] = [];
      // In turn, so that both meet the same load.
      for (let run = 0; run < RUNS; run++) {
        empty.push(timeOnce(() => node("--eval", "")));
        fight.push(timeOnce(() => node(COMMAND, "fight", "5 chaos knights", "20 state troops", "--charge", "8")));
      }
      return { ms: quantile(fight, 0.5), allowanceMs: 2 * quantile(empty, 0.5) };
    },
  },
] satisfies Row[];
