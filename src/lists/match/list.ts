import { LIST_LIMITS } from "../../schema/army.ts";
import { InputError } from "../../schema/errors.ts";
import { LIMITS } from "../../schema/limits.ts";
import { sumOf } from "../../util/collections.ts";
import type { Mention, WrittenList, WrittenUnit } from "../written.ts";
import { type Host, hostsFor, withHeading } from "./army.ts";
import type { Lexicon } from "./lexicon.ts";
import { faultsOf, priceGap, type Reading, readUnit } from "./reading.ts";

/** A list with its army settled and its units looked up. */
export interface Matched {
  lexicon: Lexicon;
  host: Host;
  readings: Reading[];
  skipped: string[];
  notes: string[];
}

const countMentions = (mentions: Mention[]): number =>
  sumOf(mentions, ({ under, declined }) => (declined ? 0 : 1 + countMentions(under)));

/** No real list comes near this, and reading more would take seconds. */
const MOST_MENTIONS = 2500;

function refuseExcess(units: WrittenUnit[]): void {
  if (units.length > LIST_LIMITS.units) {
    throw new InputError(`expected at most ${LIST_LIMITS.units} units and remarks, got ${units.length}.`);
  }
  if (sumOf(units, ({ gear }) => countMentions(gear)) > MOST_MENTIONS) {
    throw new InputError(`expected at most ${MOST_MENTIONS} options in a list.`);
  }
  for (const { name, models = 1, points = 0, gear } of units.filter(({ doubtful }) => doubtful === undefined)) {
    const refuse = (problem: string) => new InputError(`${JSON.stringify(name.slice(0, 60))}: expected ${problem}.`);
    if (!Number.isInteger(models) || models < 1 || models > LIMITS.models) {
      throw refuse(`from 1 to ${LIMITS.models} models, got ${models}`);
    }
    if (points < 0 || points > LIST_LIMITS.points)
      throw refuse(`from 0 to ${LIST_LIMITS.points} points, got ${points}`);
    if (countMentions(gear) > LIST_LIMITS.mentions) throw refuse(`at most ${LIST_LIMITS.mentions} options`);
  }
}

/** No other composition will explain this many faults. */
const PAST_MENDING = 100;

/** Of the hosts, the first under which the list has the fewest faults. Prices settle a tie if they all agree. */
function fittest(
  lexicon: Lexicon,
  hosts: Host[],
  named: boolean,
  units: WrittenUnit[],
): { host: Host; readings: Reading[] } {
  let best: { host: Host; readings: Reading[]; faults: number; mispriced: number } | undefined;
  for (const host of hosts) {
    if (best && best.faults > PAST_MENDING) break;
    if (best?.faults === 0 && best.mispriced < 2 && best.host.army === host.army) continue;
    const readings = units.map((unit) => readUnit(lexicon, host, unit));
    const faults = sumOf(readings, faultsOf);
    const mispriced = readings.filter((reading) => priceGap(reading) > 0).length;
    const enough = host.army === best?.host.army ? !named && mispriced === 0 : true;
    const cheaper = best && faults === best.faults && mispriced < best.mispriced && enough;
    if (!best || faults < best.faults || cheaper) best = { host, readings, faults, mispriced };
  }
  return best as NonNullable<typeof best>;
}

/** Settles a list's army and composition and reads its units; nothing if no army has any of them. */
export function matchList(lexicon: Lexicon, source: WrittenList): Matched | undefined {
  refuseExcess(source.units);
  const list = withHeading(lexicon, source);
  const { hosts, named } = hostsFor(lexicon, list);
  if (hosts.length === 0) return undefined;
  const { host, readings } = fittest(lexicon, hosts, named, list.units);
  const isRemark = ({ written, outfit }: Reading) =>
    written.doubtful !== undefined && (!outfit || (written.models ?? 1) > LIMITS.models || written.models === 0);
  const rivals = new Set(hosts.map(({ army }) => army.name).filter((name) => name !== host.army.name));
  const doubt = rivals.size > 0 ? `, though ${[...rivals].join(" and ")} have as many of them` : "";
  const isUsual = hosts.find(({ army }) => army === host.army) === host;
  return {
    lexicon,
    host,
    readings: readings.filter((reading) => !isRemark(reading)),
    skipped: [...list.skipped, ...readings.filter(isRemark).flatMap(({ written }) => written.doubtful ?? [])],
    notes: [
      ...(list.notes ?? []),
      ...(named ? [] : [`The list names no army; its units are those of ${host.army.name}${doubt}.`]),
      ...(isUsual ? [] : [`Its units and options fit the composition ${host.composition} best, so that is used.`]),
    ],
  };
}
