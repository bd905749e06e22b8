import type { Choice, ChoiceKind, Entry, Gear } from "../../../src/catalogue/types.ts";
import { groupBy } from "../../../src/util/collections.ts";
import { pruned } from "../output.ts";
import { isOfficial } from "./admission.ts";
import { isCharacter, isRetinue } from "./cast.ts";
import { gained, isBookkeeping, merged } from "./gear.ts";
import { linesOn, profileOf } from "./lines.ts";
import { riding } from "./mounts.ts";
import { plain } from "./names.ts";
import type { Selection } from "./selection.ts";
import { isLore, isShelf } from "./shelves.ts";
import { membersOf, type Wanted } from "./taking.ts";
import type { Trial } from "./trial.ts";

interface Found {
  options: Selection[];
  shelves: Selection[];
}

/** The options and shelves that lie open under an entry, through groups and the entries that only hold others. */
function openUnder(trial: Trial, parent: Selection): Found {
  const found: Found = { options: [], shelves: [] };
  for (const entry of parent.children) {
    const shown = !entry.hidden && !isRetinue(entry) && !isLore(entry) && !trial.drops(entry);
    if (!shown || (entry.count === 0 && entry.type !== "group" && !isOfficial(entry))) continue;
    const apart = trial.cast.roles.has(entry) || trial.rides(entry);
    const bare = entry.points === 0 && entry.children.length > 0 && !trial.isGear(entry);
    if (!apart && isShelf(entry)) found.shelves.push(entry);
    else if (isBookkeeping(entry.name)) continue;
    else if (
      !apart &&
      (entry.type === "group" || entry.least > 0 || entry === trial.cast.body || (bare && !isRivalled(entry)))
    ) {
      const inner = openUnder(trial, entry);
      found.options.push(...inner.options);
      found.shelves.push(...inner.shelves);
    } else found.options.push(entry);
  }
  return found;
}

const freeIn = (group: Selection) => membersOf(group).filter((it) => it.least === 0 && !it.hidden);

/** Whether its group has room for only one beside what it must have. */
function isRivalled({ parent }: Selection): boolean {
  if (parent?.type !== "group" || freeIn(parent).length < 2) return false;
  return parent.most - membersOf(parent).filter(({ least, count }) => least > 0 && count > 0).length === 1;
}

function kindOf(trial: Trial, entry: Selection, rivals: Selection[]): ChoiceKind {
  if (trial.cast.roles.has(entry)) return "command";
  if (trial.rides(entry)) return "mount";
  const gear = [entry, ...rivals].map(({ name }) => trial.armoury.named(plain(name)));
  if (gear.some(({ weapons }) => weapons)) return "weapon";
  return gear[0].armour ? "armour" : "option";
}

/** The entries that it rules out. The source's limits on armour are loose, and never keep a shield from a suit. */
function rivalsOf(trial: Trial, entry: Selection): Selection[] {
  const { parent } = entry;
  if (!parent || trial.cast.roles.has(entry)) return [];
  const gearOf = ({ name }: Selection) => trial.armoury.named(plain(name));
  const others = freeIn(parent).filter((it) => it !== entry);
  if (gearOf(entry).armour && !gearOf(entry).weapons) return others.filter((it) => gearOf(it).armour);
  return isRivalled(entry) && !(gearOf(entry).shield && others.some((it) => gearOf(it).armour && !gearOf(it).weapons))
    ? others
    : [];
}

function championOf(trial: Trial, entry: Selection): Pick<Choice, "profile"> {
  const { main, champions } = trial.cast;
  const line = champions.get(entry);
  if (!line || !main || trial.amendment.main) return {};
  const ranks = { ...profileOf(main), ...trial.amendment.figures };
  const own = (["WS", "BS", "S", "T", "W", "I", "A", "Ld"] as const)
    .filter((key) => line.figures[key] !== undefined && (key === "A" || line.figures[key] !== ranks[key]))
    .map((key) => [key, line.figures[key]]);
  const worse = own.filter(([key, figure]) => Number(figure) < Number(ranks[key as "A"]));
  if (worse.length === 0 || line.figures.W !== ranks.W) return { profile: Object.fromEntries(own) };
  const figures = worse.map((it) => it.join(" ")).join(", ");
  trial.note("Champions worse than their troops (the troops' figures are used)", `${line.name}, ${figures}`);
  return { profile: Object.fromEntries(own.filter((it) => !worse.includes(it))) };
}

/** A champion's own armour and items cannot be told from the unit's, so his items are named as his rules. */
function personal({ weapons, rules = [], items = [] }: Gear): Gear {
  return { weapons, rules: [...rules, ...items] };
}

function gainOf(trial: Trial, entry: Selection, without: Wanted, taking: Wanted): Partial<Choice> | undefined {
  const before = trial.take(without);
  const after = trial.take(taking);
  const role = trial.cast.roles.get(entry);
  const own = trial.armoury.under(entry, isRetinue);
  const named = (gear: Gear) => ({ ...gear, rules: gear.rules?.filter((rule) => rule !== plain(entry.name)) });
  if (role === "champion") return { role, ...championOf(trial, entry), ...personal(gained(after.gear, named(own))) };
  if (role) return { role, rules: named(own).rules, items: own.items };
  if (entry.name === "On Foot") return {};
  if (/^Extra (crew|wolf)/i.test(entry.name)) return { adds: /crew/i.test(entry.name) ? "crew" : "mount" };
  if (trial.rides(entry)) {
    const mount = trial.stable.enter(entry, own);
    if (!mount) trial.note("Mounts without a whole profile", plain(entry.name));
    const barding = own.barding || trial.armoury.named(entry.name).barding;
    return mount
      ? { mount, barding, ...gained(before.gear, after.gear) }
      : entry.least > 0
        ? { rules: [plain(entry.name)] }
        : undefined;
  }
  if (entry.line.some((it) => it !== entry && trial.cast.roles.get(it) === "champion")) return personal(own);
  // What changes a profile, or brings another model, is a rule of its own name.
  if (linesOn(entry).length > 0) return { rules: [plain(entry.name)] };
  const gear = trial.amended(merged([own, gained(before.gear, after.gear)]));
  if (Object.keys(gear).length === 0 && before.figures === after.figures && !trial.isGear(entry)) {
    trial.note("Options that could not be read", plain(entry.name));
    return undefined;
  }
  const changed = before.figures !== after.figures && !gear.rules;
  const lost = gained(after.gear, before.gear);
  const replaces = [...(lost.rules ?? []), ...(lost.shield ? ["Shield"] : [])];
  return { ...(changed ? merged([gear, { rules: [plain(entry.name)] }]) : gear), replaces };
}

/** Named characters and regiments come with all their gear, though the source often leaves it to be ticked. */
function isGiven(trial: Trial, entry: Selection): boolean {
  const named = trial.cast.top.categories.some((it) => /^(Special Characters|Regiment of Renown)$/.test(it));
  return named || (trial.amendment.free?.includes(plain(entry.name)) ?? false);
}

function readChoice(trial: Trial, entry: Selection, wanted: Wanted): [ChoiceKind, Choice][] {
  trial.take(wanted);
  const [kept, preset] = [entry.least > 0, entry.count > 0];
  const rivals = rivalsOf(trial, entry);
  const kind = kindOf(trial, entry, rivals);
  const untaken = entry.parent?.type === "group" ? freeIn(entry.parent).filter(({ count }) => count === 0) : [];
  const without: Wanted = new Map([...wanted, ...[entry, ...rivals, ...untaken].map((it) => [it, 0] as const)]);
  const holders = entry.line.filter((it) => it.type !== "group" && it.count === 0);
  const taking: Wanted = new Map([...without, ...[entry, ...holders].map((it) => [it, 1] as const)]);
  const price = trial.priceOf(entry, without, taking);
  const gain = gainOf(trial, entry, without, taking);
  if (!gain) return [];
  const { options, shelves } = openUnder(trial, entry);
  const allowance = trial.shelves.allowance(shelves);
  // A mount that another option opens is sold with that option.
  const mounts = options.filter((it) => trial.rides(it));
  if (mounts.length > 0 && kind !== "mount") return mounts.flatMap((it) => readChoice(trial, it, wanted));
  const pieces = entry.most > 1 && Number.isFinite(entry.most) && kind === "option" ? { most: entry.most } : undefined;
  const free = !price.points && !preset && !gain.role && kind !== "mount" && rivals.length === 0;
  const given = free && isGiven(trial, entry);
  if (free)
    trial.note(given ? "Options without a price, taken as standard" : "Options without a price", plain(entry.name));
  const group = entry.parent?.name.toLowerCase();
  const choice: Choice = pruned({
    name: plain(entry.name),
    ...price,
    standard: preset || given,
    kept,
    exclusive: rivals.length > 0 && (kind === "option" || trial.isNested(entry)),
    group:
      kind === "weapon"
        ? rivals.length > 0
          ? group
          : plain(entry.name)
        : kind === "option" && rivals.length > 0
          ? group
          : undefined,
    pieces,
    ...gain,
    allowance,
    options: options
      .filter((it) => !mounts.includes(it))
      .flatMap((it) => readChoice(trial, it, taking))
      .map(([, nested]) => nested),
  });
  return [[kind, isCharacter(trial.cast.top) ? riding(choice) : choice]];
}

/** All that a unit may take, found by taking each option in turn; and what it has of these from the start. */
export function readChoices(trial: Trial): Pick<Entry, "choices" | "allowances"> & { options: Selection[] } {
  trial.take(new Map());
  const { options, shelves } = openUnder(trial, trial.cast.top);
  const allowance = trial.shelves.allowance(shelves, trial.composition);
  // Of several named officers the best is the champion.
  const rank = (entry: Selection) => Number(trial.cast.champions.get(entry)?.figures.A ?? 0);
  const officers = options
    .filter((it) => trial.cast.roles.get(it) === "champion" && it.least > 0)
    .sort((a, b) => rank(b) - rank(a));
  const sold = options.filter(
    (it) => !officers.slice(1).includes(it) && !(it.name === "General" && !isCharacter(trial.cast.top)),
  );
  const found = groupBy(
    sold.flatMap((entry) => readChoice(trial, entry, new Map())),
    ([kind]) => [kind],
  );
  const choices = Object.fromEntries([...found].map(([kind, all]) => [kind, all.map(([, choice]) => choice)]));
  return { choices: found.size > 0 ? choices : undefined, allowances: allowance && [allowance], options };
}
