import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export type Dice = ReturnType<typeof seededDice>;

/** A cup of dice. The same seed rolls the same numbers. */
export function seededDice(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start alike.
  generator.jump();
  const d6 = () => uniformInt(generator, 1, 6);

  /** A number, or an expression such as `2D3+1`. */
  function roll(amount: number | string): number {
    if (typeof amount === "number") return amount;
    let total = 0;
    for (const term of amount.split("+")) {
      const [count, sides] = term.split("D");
      if (sides === undefined) total += Number(count);
      else for (let die = 0; die < Number(count || 1); die++) total += sides === "3" ? Math.ceil(d6() / 2) : d6();
    }
    return total;
  }

  return { d6, roll };
}
