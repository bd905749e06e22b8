import type { BestCharges, ChargePlan, ChargeThreat, PlannedCharge } from "../schema/best-charges.ts";
import { REACTION_NAMES } from "../schema/ranged.ts";
import { percent } from "../util/percent.ts";
import { signed } from "./format.ts";

export const NO_CHARGES = "Nobody can charge.";

const points = (value: number) => `${signed(value, 0)} VP`;

export function planTitle({ charges, threats, gain, risk, net }: ChargePlan): string {
  if (charges.length === 0) return "Declare no charge";
  if (threats.length === 0) return points(net);
  const more = Math.round(risk) > 0 ? Math.round(risk) : "no";
  return `${points(net)}: gains ${signed(gain, 0)}, and risks ${more} more than standing still`;
}

export const plannedCharge = ({ chargers, target }: PlannedCharge): string =>
  `${chargers.map(({ name, arc, arrives }) => `${name} (${arc}, ${percent(arrives)} to arrive)`).join(" and ")} → ${target}`;

export function plannedOutcome({ reaction, contact, wins, caught, gain }: PlannedCharge): string {
  const odds = contact > 0 ? `${percent(wins)} to arrive and win` : `${percent(caught)} to run it down`;
  return `Its best is to ${REACTION_NAMES[reaction]}: ${odds}, ${points(gain)}`;
}

const WHEN: Record<ChargeThreat["when"], string> = {
  "still-fighting": "while it is still fighting",
  "falls-short": "after it falls short",
  "target-flees": "after its target flees",
};

export const threatInWords = ({ by, on, when, arc, chance, loss }: ChargeThreat): string =>
  `${percent(chance)}: ${by} hits the ${arc} of ${on} ${WHEN[when]}, for ${points(-loss)}`;

export const roughCharges = ({ method }: BestCharges): string | undefined =>
  method === "sampled"
    ? "The larger fights were sampled, so their figures may be some 50 Victory Points out."
    : undefined;
