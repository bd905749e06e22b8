import type { Dice } from "../dice.ts";
import type { Regiment, Troops } from "./unit.ts";

/** A round as one game plays it. */
export interface Round {
  dice: Dice;
  sixth: boolean;
  first: boolean;
  duel: boolean;
  switches: Record<string, string | boolean>;
}

/** Some blows that wait for their turn. */
export interface Turn {
  own: Regiment;
  /** Higher goes first. */
  speed: number;
  /** Settles who strikes and at whom, and gives the rolling itself, so that simultaneous blows can be set first. */
  ready(): () => void;
}

const TWO_HANDED = ["great-weapon", "halberd", "flail", "two-hand-weapons"];

function inContact(own: Regiment, foe: Regiment) {
  const edge = (unit: Regiment) => {
    const { width, base } = unit.troops.of;
    const models = unit.sum("began");
    return unit.arc === "flank" ? [Math.ceil(models / width), base[1]] : [Math.min(models, width), base[0]];
  };
  const [[places, size], [theirs, theirSize]] = [edge(own), edge(foe)];
  return Math.min(places, Math.floor((theirs * theirSize) / size) + 2);
}

/** Lays the unit out model by model, and gives the rank and file who fight: true for those in the front. */
function fighters(own: Regiment, foe: Regiment, { sixth, switches }: Round) {
  const { troops, hero } = own;
  const { weapon, command = [], troop } = troops.of;
  const champion = command.includes("champion") && championFights(own) ? 1 : 0;
  const spears = weapon === "spear" && !troops.of.mount && !own.charged ? 1 : 0;
  const second = !sixth && switches["supporting-attacks"] !== "spears-only" && troop !== "heavy-chariot" ? 1 : 0;
  const ranks = own.arc === "front" ? 1 + spears + second : 1;
  const stepUp = !sixth && switches["step-up"] !== false;
  const touching = inContact(own, foe);
  const width = own.arc === "flank" ? touching : troops.of.width;
  const found: boolean[] = [];
  const heroes = champion + (hero?.began ?? 0);
  const end = heroes + (stepUp ? troops.models : troops.began) - champion;
  for (let model = heroes; model < end; model++) {
    const place = heroes > width ? model - heroes + width : model;
    if (place % width < touching && place < ranks * width) found.push(place < width);
  }
  return stepUp ? found : found.slice(troops.began - troops.models);
}

function championFights(own: Regiment) {
  const { width } = own.troops.of;
  const models = own.sum("began");
  return own.arc === "front" || (own.arc === "rear" ? models <= width : Math.min(width, models) <= 2);
}

export function turnsOf(own: Regiment, foe: Regiment, round: Round): Turn[] {
  const { sixth, dice, switches } = round;
  const turns: Turn[] = [];
  for (const who of own.living) {
    const { profile, mount, weapon, command = [], troop } = who.of;
    const duels = round.duel && who === own.hero;
    const aim = () => (duels ? foe.hero : foe.living.find((one) => !round.duel || one !== foe.hero));
    const speed = (I: number, last: boolean) => I + (sixth && own.charged ? 20 : last ? -20 : 0);
    const leads = command.includes("champion") && championFights(own);
    const models = () =>
      who.wounds === 0 ? [] : who === own.hero ? [true] : [...fighters(own, foe, round), ...(leads ? [true] : [])];
    const add = (speed: number, count: () => number, blow: Blow) => {
      const ready = () => {
        const [target, blows] = [aim(), count()];
        const alive = (target?.wounds ?? 0) > 0;
        return () => {
          for (let made = 0; made < blows && target && alive; made++) strike(own, who, foe, target, blow, round, duels);
        };
      };
      // A player lets fire fall first on those who regenerate.
      const kindles =
        sixth && blow.rider && who.has("Flaming Attacks") && foe.living.some((one) => one.has("Regeneration"));
      turns.push({ own, speed: speed + (kindles ? 0.25 : 0), ready });
    };
    const A =
      profile.A +
      (own.frenzied ? 1 : 0) +
      (weapon === "two-hand-weapons" && !mount && troop !== "heavy-chariot" ? 1 : 0);
    const behind = sixth || switches["supporting-attacks"] === "spears-only" ? A : 1;
    const attacks = () => models().reduce((sum, front) => sum + (front ? A : behind), leads && who.wounds > 0 ? 1 : 0);
    const charging = own.charged
      ? weapon === "lance"
        ? 2
        : weapon === "spear" && (mount || troop === "heavy-chariot")
          ? 1
          : 0
      : 0;
    const S = profile.S + charging + ({ "great-weapon": 2, halberd: 1, flail: round.first ? 2 : 0 }[weapon ?? ""] ?? 0);
    add(speed(profile.I, weapon === "great-weapon"), attacks, { WS: profile.WS, S, rider: true });
    const front = () => models().filter(Boolean).length;
    if (mount) add(speed(mount.I, false), () => front() * mount.A, mount);
    if (troop === "heavy-chariot" && own.charged) add(99, () => dice.roll(`${front()}D6`), { S: profile.S });
  }
  return turns;
}

interface Blow {
  /** Left out for an automatic hit. */
  WS?: number;
  S: number;
  rider?: boolean;
}

function strike(own: Regiment, who: Troops, foe: Regiment, target: Troops, blow: Blow, round: Round, duel: boolean) {
  const { dice, sixth, switches } = round;
  const { profile, mount, troop, armour = 7, shield, weapon = "hand-weapon", ward = 7 } = target.of;
  const has = (rule: string) => blow.rider === true && who.has(rule);
  let hit = 0;
  if (blow.WS !== undefined) {
    const WS = !sixth && own.afraid ? 1 : blow.WS;
    const guard = !sixth && foe.afraid ? 1 : Math.max(profile.WS, sixth ? 0 : (mount?.WS ?? 0));
    const need = sixth && own.afraid ? 6 : WS > guard ? 3 : guard > 2 * WS ? 5 : 4;
    hit = dice.d6();
    if (hit < need && has("Hatred") && round.first && !own.frenzied) hit = dice.d6();
    if (hit < need) return;
  }
  const S = Math.min(10, blow.S);
  const gap = Math.max(profile.T, sixth ? 0 : (mount?.T ?? 0)) - S;
  let roll = 0;
  if (!(hit === 6 && has("Poisoned Attacks") && troop !== "heavy-chariot")) {
    roll = dice.d6();
    const hopeless = gap > 3 && (sixth || switches["to-wound"] === "within-three");
    if (hopeless || roll < Math.max(2, Math.min(6, 4 + gap))) return;
  }
  const manSized = troop === "regular-infantry" || troop === "heavy-cavalry";
  const killing = roll === 6 && has("Killing Blow") && (manSized || !sixth);
  const wrecked = sixth && troop === "heavy-chariot" && S >= 7;
  const onFoot = !mount && troop !== "heavy-chariot";
  const hands = TWO_HANDED.includes(weapon) && (onFoot || weapon !== "two-hand-weapons");
  const parry = weapon === "hand-weapon" && onFoot && (sixth || switches.parry === true);
  const worn = armour - (shield && !hands ? (parry ? 2 : 1) : 0);
  const piercing = blow.rider ? who.value("Armor Piercing") : 0;
  const rend = blow.rider ? (who.of.rend ?? 0) + (has("Armour Piercing") ? 1 : 0) : 0;
  const need = (sixth ? worn : Math.max(1, worn)) + Math.max(0, S + piercing - 3) + rend;
  if (!killing && !wrecked && dice.d6() >= Math.max(2, need)) return;
  const regains = !sixth && target.has("Regeneration") && !killing && !has("Flaming Attacks");
  if (dice.d6() >= Math.min(ward, regains ? 4 : 7)) return;
  if (has("Flaming Attacks")) target.burnt = true;
  const slays = (killing && manSized) || wrecked;
  if (duel && slays && !target.beheaded) {
    // It scores the Wounds that he had, and every other unsaved wound is overkill, whichever was rolled first.
    target.beheaded = true;
    target.excess += target.lost;
    target.take(target.wounds);
    return;
  }
  const wounds = slays && !duel ? target.wounds - (target.models - 1) * profile.W : 1;
  const rolled = has("Multiple Wounds (D3)") && !slays ? dice.roll("D3") : wounds;
  if (duel) target.excess += rolled - target.take(rolled);
  else target.take(Math.min(rolled, profile.W));
}
