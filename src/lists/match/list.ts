import { entryFor } from "../../catalogue/find.ts";
import { isOpen } from "../../catalogue/offers.ts";
import type { Entry } from "../../catalogue/types.ts";
import { LIST_LIMITS } from "../../schema/army.ts";
import { InputError } from "../../schema/errors.ts";
import { LIMITS } from "../../schema/limits.ts";
import { sumOf } from "../../util/collections.ts";
import type { Mention, WrittenList, WrittenUnit } from "../written.ts";
import { type Host, hostsFor, withHeading } from "./army.ts";
import { type Lexicon, wordsOf } from "./lexicon.ts";
import { faultsOf, priceGap, type Reading, readUnit } from "./reading.ts";
import { namingsOf } from "./shorthand.ts";
import { unitsLike } from "./units.ts";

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
    if (best?.faults === 0 && best.mispriced === 0 && best.host.army === host.army) continue;
    const readings = units.map((unit) => readUnit(lexicon, host, unit));
    const faults = sumOf(readings, faultsOf);
    const mispriced = readings.filter((reading) => priceGap(reading) > 0).length;
    const enough = host.army === best?.host.army ? !named && mispriced === 0 : true;
    const cheaper = best && faults === best.faults && mispriced < best.mispriced && enough;
    if (!best || faults < best.faults || cheaper) best = { host, readings, faults, mispriced };
  }
  return best as NonNullable<typeof best>;
}

/** No list fields more of one machine or hero than this. */
const MOST_COPIES = 9;

/** `2 Great Cannons` are two units, as is any number of what comes alone. */
function apart(lexicon: Lexicon, host: Host, reading: Reading): Reading[] {
  const { written, outfit } = reading;
  const { models = 1, points } = written;
  const alone = outfit && (outfit.stall.entry.maximum === 1 || outfit.stall.entry.character);
  if (!alone || models < 2 || models > MOST_COPIES || outfit.unit?.models !== models) return [reading];
  return new Array(models).fill(readUnit(lexicon, host, { ...written, models: 1, points: points && points / models }));
}

/** Warns of the compositions that could field the same units, and would give some of them other rules. */
function otherCompositions({ game }: Lexicon, host: Host, hosts: Host[], readings: Reading[]): string[] {
  const own = readings.flatMap(({ outfit }) => (outfit?.stall.army === host.army ? outfit.stall : []));
  const fighting = ({ profile, rules, troop }: Entry) => JSON.stringify([profile, rules, troop]);
  const rivals = hosts.flatMap(({ army, composition }) => {
    if (army !== host.army || composition === host.composition) return [];
    const entries = own.map((stall) => entryFor(game.catalogue, stall, composition));
    const fields = entries.every((entry, place) => isOpen(entry, composition) || own[place].unit.borrowed);
    return fields && entries.some((entry, place) => fighting(entry) !== fighting(own[place].entry)) ? composition : [];
  });
  const advice = "To use it, name it on the first line of the list.";
  return rivals.length > 0
    ? [`It could also be ${rivals.join(" or ")}, where some of its units have other rules. ${advice}`]
    : [];
}

/** Settles a list's army and composition and reads its units; nothing if no army has any of them. */
export function matchList(lexicon: Lexicon, source: WrittenList): Matched | undefined {
  refuseExcess(source.units);
  const list = withHeading(lexicon, source);
  const { hosts, named } = hostsFor(lexicon, list);
  if (hosts.length === 0) return undefined;
  const { host, readings } = fittest(lexicon, hosts, named && !list.unsure, list.units);
  // With no prices to mark the units, a word or two of a unit's name is enough to go on.
  const unpriced = list.units.every(({ points }) => points === undefined);
  const isShortName = (naming: WrittenUnit) =>
    wordsOf(naming.name).length <= 2 && unitsLike(naming, host.army).length > 0;
  const isRemark = ({ written, outfit }: Reading) =>
    written.doubtful !== undefined &&
    (!(outfit || (unpriced && namingsOf(written).some(isShortName))) ||
      (written.models ?? 1) > LIMITS.models ||
      written.models === 0);
  const rivals = new Set(hosts.map(({ army }) => army.name).filter((name) => name !== host.army.name));
  const doubt = rivals.size > 0 ? `, though ${[...rivals].join(" and ")} have as many of them` : "";
  const isUsual = hosts.find(({ army }) => army === host.army) === host;
  const kept = readings.filter((reading) => !isRemark(reading)).flatMap((reading) => apart(lexicon, host, reading));
  refuseExcess(kept.map(({ written }) => written));
  const isStated = named && !list.unsure && hosts[0].composition === host.army.compositions[0];
  return {
    lexicon,
    host,
    readings: kept,
    skipped: [...list.skipped, ...readings.filter(isRemark).flatMap(({ written }) => written.doubtful ?? [])],
    notes: [
      ...(list.notes ?? []),
      ...(named ? [] : [`The list names no army; its units are those of ${host.army.name}${doubt}.`]),
      ...(isUsual ? [] : [`Its units and options fit the composition ${host.composition} best, so that is used.`]),
      ...(isStated ? [] : otherCompositions(lexicon, host, hosts, kept)),
    ],
  };
}
