import {
  type ArmyMeeting,
  type ArmyShape,
  type ArmyStanding,
  type Efficiency,
  type FightBuff,
  type FightBuffs,
  type GameBuff,
  type GameMix,
  type Matrix,
  type Ranked,
  type RankingFilter,
  ROLES,
  ranking,
  type Worth,
} from "../../lab/index.ts";
import {
  attackLabel,
  betterBuild,
  buffChange,
  buffName,
  DEFENCES,
  type Defence,
  decimal,
  defenceLabel,
  fieldColumn,
  finePercent,
  measuresOf,
  mixCaveat,
  NOT_MEASURED,
  NOT_MODELLED_LABEL,
  PAIRS_BASIS,
  ROLE_MEANING,
  roleOf,
  SAMPLED_BUFFS,
  SHAPE_COLUMNS,
  signed,
  standingColumns,
  starredName,
  TAKES_EFFECT,
  UNMODELLED_SHARE,
  words,
} from "../../report/index.ts";
import type { Answer } from "../output.ts";
import { showChances } from "./bars.ts";
import { type Column, showTable } from "./table.ts";
import { bullets, caveats, colours, heading, paragraph } from "./text.ts";

const notModelled = <Row extends { unmodelled: string[] }>(): Column<Row> => ({
  key: "unmodelled",
  title: NOT_MODELLED_LABEL,
  value: (row) => row.unmodelled.join("; "),
  style: () => colours.yellow,
});

const UNIT_COLUMNS: Column<Efficiency>[] = [
  fieldColumn("id"),
  { title: "Unit", value: starredName },
  fieldColumn("name"),
  fieldColumn("army", "Army"),
  fieldColumn("models", "Models", String),
  fieldColumn("points", "Points", String),
];

function efficiencyColumns(example: Efficiency | undefined): Column<Efficiency>[] {
  const byPosture = (["charging", "charged"] as const).flatMap((posture) =>
    (["wounds100", "e100"] as const).map((measure) => ({
      key: `${posture}_${measure}`,
      value: (unit: Efficiency) => unit[posture][measure],
    })),
  );
  return [
    ...UNIT_COLUMNS,
    ...measuresOf(example),
    { title: "Role", value: roleOf },
    ...(["x", "y", "role", "shooter", "category", "build"] as const).map((key) => fieldColumn<Efficiency>(key)),
    ...byPosture,
    fieldColumn("sampled"),
    { ...notModelled(), title: undefined },
  ];
}

const meanings = (example: Efficiency | undefined) =>
  bullets("The measures", [
    ...measuresOf(example).map(({ title, meaning }) => `${title}: ${meaning}`),
    `Role: ${ROLE_MEANING}`,
  ]);

export function efficiencyAnswer(matrix: Matrix, filter: RankingFilter): Answer<Ranked> {
  const { units, builds, typical } = matrix;
  const ranked = ranking(matrix, filter);
  const columns = [...efficiencyColumns(units[0]), fieldColumn<Ranked>("rank")];
  const leftOff = matrix.leftOff.filter(({ army }) => army === (filter.army ?? army));
  const text = () => [
    showTable({ columns: [fieldColumn<Ranked>("rank", "Rank", String), ...columns], rows: ranked }),
    paragraph(
      `The typical unit has Wounds100 ${decimal(typical.wounds100)} and E100 ${decimal(typical.e100)}. ${NOT_MEASURED} A star marks a unit with a rule that is not modelled.`,
    ),
    units[0]?.sampled &&
      paragraph(
        "Each unit met a sample of the mixes, so a figure may be out by a few percent, and at worst about a tenth. --whole-mixes meets them all.",
      ),
    meanings(units[0]),
    bullets(
      "Left off",
      leftOff.map(({ name, army, reason }) => `${name} (${army}): ${reason}`),
    ),
  ];
  // A program gets the rows in the order of the catalogue or file.
  const places = new Map([...units, ...builds].map(({ input }, place) => [input, place]));
  const rows = ranked.toSorted((a, b) => (places.get(a.input) ?? 0) - (places.get(b.input) ?? 0));
  return { json: rows, table: { columns, rows }, text };
}

export function worthAnswer(worth: Worth): Answer<Efficiency> {
  const { unit, sentence } = worth;
  const text = () => [
    colours.bold(paragraph(sentence)),
    paragraph([betterBuild(worth), NOT_MEASURED].filter(Boolean).join(" ")),
    showTable({ columns: [...measuresOf(unit), { title: "Role", value: roleOf }], rows: [unit] }),
    meanings(unit),
    ...caveats(unit),
  ];
  const verdict = (["verdict", "beats", "rank", "of"] as const).map((key) => ({ key, value: () => worth[key] }));
  return { json: worth, table: { columns: [...efficiencyColumns(unit), ...verdict], rows: [unit] }, text };
}

export function rankingAnswer(rows: ArmyStanding[]): Answer<ArmyStanding> {
  const [rank, ...figures] = standingColumns(rows.some(({ victoryPoints }) => victoryPoints !== 0));
  const table = { columns: [rank, fieldColumn<ArmyStanding>("army", "Army"), ...figures], rows };
  return { json: rows, table, text: () => [showTable(table), paragraph(PAIRS_BASIS)] };
}

export function meetingAnswer(meeting: ArmyMeeting): Answer<ArmyMeeting> {
  const keys = ["army", "against", "fights", "wins", "loses", "victoryPoints"] as const;
  return {
    json: meeting,
    table: { columns: keys.map((key) => fieldColumn(key)), rows: [meeting] },
    text: () => [colours.bold(paragraph(meeting.sentence)), paragraph(PAIRS_BASIS)],
  };
}

export function shapesAnswer(rows: ArmyShape[]): Answer<ArmyShape> {
  const columns: Column<ArmyShape>[] = [
    fieldColumn("army", "Army"),
    ...SHAPE_COLUMNS,
    ...ROLES.map((role) => fieldColumn<ArmyShape>(role, words(role), finePercent)),
    UNMODELLED_SHARE,
  ];
  return { json: rows, table: { columns, rows } };
}

export function mixAnswer(mix: GameMix): Answer<{ trait: string; value: string; share: number }> {
  const traits = Object.keys(DEFENCES) as Defence[];
  const sharesOf = (trait: Defence) =>
    mix[trait].map(({ value, share }) => ({
      trait,
      value: defenceLabel(trait, value),
      share,
    }));
  const attacks = mix.attacks.map((attack) => ({ trait: "attack", value: attackLabel(attack), share: attack.share }));
  const chart = (title: string, rows: typeof attacks) =>
    `${heading(title)}\n${showChances(rows.map(({ value, share }) => ({ label: value, chance: share })))}`;
  const caveat = mixCaveat(mix);
  return {
    json: mix,
    table: {
      columns: [fieldColumn("trait", ""), fieldColumn("value", ""), fieldColumn("share", "")],
      rows: [...traits.flatMap(sharesOf), ...attacks],
    },
    text: () => [
      ...traits.map((trait) => chart(`${DEFENCES[trait]}, by points`, sharesOf(trait))),
      chart("The commonest attacks, by points times attacks", attacks),
      caveat && colours.yellow(paragraph(caveat)),
    ],
  };
}

export function gameBuffsAnswer(rows: GameBuff[]): Answer<GameBuff> {
  const columns: Column<GameBuff>[] = [
    fieldColumn("name", "Buff"),
    fieldColumn("kind", "Kind"),
    fieldColumn("medianGain", "Median gain", (gain) => `${signed(gain * 100, 1)}%`),
    fieldColumn("servesBest", "Units served best", String),
  ];
  return { json: rows, table: { columns, rows } };
}

export function fightBuffsAnswer(each: FightBuffs[]): Omit<Answer<FightBuff>, "json"> {
  const all = each.flatMap(({ buffs }) => buffs);
  const columns: Column<FightBuff>[] = [
    { key: "name", value: (buff) => buff.name },
    { title: "With", value: (buff) => buffName(buff, all) },
    fieldColumn("kind", "Kind"),
    fieldColumn("points", "Points", (points) => signed(points, 0)),
    fieldColumn("wins", "Wins", finePercent),
    { key: "change", value: (buff) => buff.change },
    { title: "Change", value: buffChange },
    fieldColumn("extraWounds", "Extra wounds", (wounds) => signed(wounds, 2)),
    fieldColumn("woundsSaved", "Wounds saved", (wounds) => signed(wounds, 2)),
    { key: "sampled", value: (buff) => buff.sampled },
    notModelled(),
    { key: "on", value: (buff) => buff.on.name },
    { key: "margin", value: (buff) => buff.margin },
    ...(all.some(({ caster }) => caster) ? [fieldColumn<FightBuff>("takesEffect", TAKES_EFFECT, finePercent)] : []),
  ];
  const text = () =>
    each.flatMap(({ wins, buffs, unmodelled, lacking }) => [
      heading(`As it is, it wins ${finePercent(wins)}.`),
      showTable({ columns, rows: buffs }),
      buffs.some(({ sampled }) => sampled) && SAMPLED_BUFFS,
      bullets("These rules cannot apply", lacking),
      ...caveats({ unmodelled }),
    ]);
  return { table: { columns, rows: all }, text };
}
