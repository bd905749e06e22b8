export { percent } from "../util/percent.ts";
export { counted, nounFor, title, words } from "../util/words.ts";
export { coverageOf, GOING_BY, verdictOn, WORTH_MEANS } from "./advice.ts";
export { arrivalNote, arrivalTable, arrivalTitle } from "./arrivals.ts";
export {
  lossTable,
  outlookInWords,
  RESULT_NAMES,
  reactionInWords,
  scoreTable,
  standingInWords,
  TEST_RESULT_NAMES,
  turnInWords,
} from "./battle.ts";
export { NO_CHARGES, plannedCharge, plannedOutcome, planTitle, roughCharges, threatInWords } from "./best-charges.ts";
export {
  chancesByDistance,
  chargeChances,
  DECLARATION_COLUMNS,
  declarationVerdict,
  engagementChances,
  REACTION_COLUMNS,
  reactionName,
  reactionVerdict,
} from "./charge.ts";
export { chosenByUnit, chosenLine } from "./chosen.ts";
export {
  type Defeat,
  enemyOf,
  FATE_COLUMNS,
  ROUNDS_TITLE,
  roundTable,
  type SideNames,
  sideNames,
  undecided,
  waysToWin,
  waysToWinRound,
  winInterval,
} from "./fight.ts";
export { BLOWS_KEY, blowColumns, combatResultTable, RULES_APPLIED_TITLE, rulesApplied } from "./first-round.ts";
export { decimal, finePercent, NOT_MODELLED, NOT_MODELLED_LABEL, roll, signed, TROOP_TYPE, trimmed } from "./format.ts";
export {
  attackLabel,
  betterBuild,
  buffChange,
  buffName,
  DEFENCES,
  type Defence,
  defenceLabel,
  fieldColumn,
  measuresOf,
  mixCaveat,
  NOT_MEASURED,
  PAIRS_BASIS,
  ROLE_MEANING,
  roleOf,
  SAMPLED_BUFFS,
  SHAPE_COLUMNS,
  standingColumns,
  starredName,
  UNMODELLED_SHARE,
} from "./lab.ts";
export { dataLine, eventRuleName, legalityLine } from "./legality.ts";
export { castChances, diceTable, spellTitle, TAKES_EFFECT, wizardCosts } from "./magic.ts";
export { cellInWords, keyTo, linesOf, placesIn, VIEW_TITLES } from "./matchup.ts";
export { edgeInWords, fieldEdgeInWords, joinsInWords, ON_PAPER, PAIRING_COLUMNS, PLAN_TITLES } from "./plan.ts";
export { refusalInWords } from "./refusal.ts";
export { breakChances, testChances } from "./rolls.ts";
export {
  CONTRIBUTIONS_TITLE,
  castNotes,
  contributionTable,
  lossChances,
  shooters,
  shotColumns,
  shotNotes,
  turnTable,
} from "./shooting.ts";
export { type Chance, type Column, cellText, type Table, titledCells } from "./table.ts";
export {
  againstInWords,
  EARNING_COLUMNS,
  EARNINGS_KEY,
  faultsInWords,
  SWAP_COLUMNS,
  swapsInWords,
  TUNING_TITLES,
} from "./tuning.ts";
