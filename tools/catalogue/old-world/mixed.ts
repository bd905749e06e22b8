import { keyOf, piecesOf } from "../../../src/catalogue/keys.ts";
import type { Choice } from "../../../src/catalogue/types.ts";
import type { SourceChoice, SourceUnit } from "./army-builder.ts";
import type { Line } from "./datasheets.ts";
import { type Bearer, carriedBy, readGear } from "./gear.ts";
import { profileOf } from "./lines.ts";
import { mostLike } from "./names.ts";

/** Options that add models of a second profile. Other options by the piece upgrade models, or hide among them. */
const FOLLOWERS =
  /^(Squig Herder|Packmaster|Skink Handlers|Ungor Ravagers|Royal Host (Horse )?Archers|Ungors|Hounds? of Orion)\b/;
/** Options that count the unit's own models, with how many it has besides. */
const BODIES: [RegExp, number][] = [
  [/^(Royal Host Warriors|Royal Host Horsemen|Gors)$/, 0],
  [/^Additional Dragon Company Troopers$/, 2],
];

export const isFollower = ({ name_en = "", stackable }: SourceChoice) => Boolean(stackable) && FOLLOWERS.test(name_en);

export const modelsBeside = ({ name_en = "" }: SourceChoice) => BODIES.find(([pattern]) => pattern.test(name_en))?.[1];

/** The line of the models that an option adds. */
export const lineFor = ({ name_en = "" }: SourceChoice, lines: Line[]) =>
  mostLike(FOLLOWERS.exec(name_en)?.[0] ?? name_en, lines);

/** Recasts what the source keeps elsewhere, detachments and a character's hounds, as options by the piece. */
export function withModelsAsOptions(unit: SourceUnit, lines: Line[]): SourceUnit {
  const pieces = { stackable: true, active: true };
  const detachments = unit.detachments ?? [];
  const [own] = detachments;
  const hounds = unit.section === "characters" ? lines.filter(({ name }) => FOLLOWERS.test(name)) : [];
  return {
    ...unit,
    equipment:
      own?.equipment?.map((choice, place) => ({ name_en: choice.name_en, active: place === 0 })) ?? unit.equipment,
    options: [
      ...(unit.options ?? []),
      ...(own?.options ?? []),
      ...detachments.map(({ name_en, points, minDetachmentSize }) => ({
        ...pieces,
        name_en,
        points,
        minimum: minDetachmentSize,
      })),
      ...hounds.map(({ name, count }) => ({ ...pieces, name_en: name, minimum: count, maximum: count })),
    ],
  };
}

/** The effect of an option that adds followers, who have what their line and the option's name give them. */
export function followerEffect(source: SourceChoice, line: Line, unit: SourceUnit, bearer: Bearer): Partial<Choice> {
  const alone = { ...bearer, main: line, body: undefined, parts: [], others: [] };
  const detachment = unit.detachments?.find(({ name_en }) => name_en === source.name_en);
  const named =
    detachment?.equipment?.[0].name_en ??
    piecesOf(source.name_en ?? "")
      .slice(1)
      .join(", ");
  const gear = [
    carriedBy(line, bearer),
    bearer.others.find((other) => other.line === line)?.gear ?? {},
    readGear(named, alone),
  ];
  const own = line.rules.filter((rule) => !keyOf(unit.specialRules?.name_en ?? "").includes(keyOf(rule)));
  const armour = Math.min(7, ...gear.map((it) => it.armour ?? 7));
  const least = source.minimum || (line.optional ? undefined : line.count);
  return {
    perModel: false,
    standard: least !== undefined,
    pieces: { least, most: source.maximum || undefined },
    follower: {
      name: line.name,
      profile: profileOf(line),
      // Followers have no shield of their own to state, so it is counted in.
      armour: gear.some((it) => it.shield) ? armour - 1 : armour,
      weapons: [...new Set(gear.flatMap((it) => it.weapons ?? []))],
      rules: [...new Set([...gear, readGear(own.join(", "), alone, true)].flatMap((it) => it.rules ?? []))],
    },
  };
}
