import { library, type Row, time, timeOnce } from "../measure.ts";

const SIMPLE = { ruleset: "old-world-simple" };

const charge = {
  attacker: [{ unit: "warriors-of-chaos/chaos-knights", models: 5 }],
  defender: [{ unit: "empire-of-man/state-troops", models: 20 }],
  charge: { by: "attacker" as const, distance: 6 },
};

export default [
  { name: "lab: one fight's buffs and options", measure: () => ({ ms: time(() => library.buffs(charge)) }) },
  {
    name: "lab: read a unit file of the whole game",
    measure() {
      // With other ids, no row is the catalogue's and each is read in full.
      const text = library.exportUnitFile().replace(/^(?=[a-z-]+\/)/gm, "own-");
      return { ms: time(() => library.readUnitFile(text)) };
    },
  },
  { name: "lab: game mix", measure: () => ({ ms: time(() => library.gameMix()) }) },
  { name: "lab: efficiency, simplified", measure: () => ({ ms: timeOnce(() => library.efficiency(SIMPLE)) }) },
  { name: "lab: efficiency, full rules", measure: () => ({ ms: timeOnce(() => library.efficiency()) }) },
] satisfies Row[];
