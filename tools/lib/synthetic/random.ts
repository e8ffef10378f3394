export interface Random {
  /** A number from 0 up to, but without, 1. */
  next(): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  /** Draws without replacement, the heavier items first more often. Items of weight 0 are never drawn. */
  draw<T>(items: readonly T[], count: number, weight?: (item: T) => number): T[];
}

/** A linear congruential generator: only exact arithmetic, so the examples are the same bytes everywhere. */
export function seeded(seed: number): Random {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return {
    next,
    chance: (probability) => next() < probability,
    pick: <T>(choices: readonly T[]) => choices[Math.floor(next() * choices.length)] as T,
    draw<T>(items: readonly T[], count: number, weight: (item: T) => number = () => 1) {
      const left = items.filter((item) => weight(item) > 0);
      const drawn: T[] = [];
      while (drawn.length < count && left.length > 0) {
        let mark = next() * left.reduce((sum, item) => sum + weight(item), 0);
        const index = left.findIndex((item) => {
          mark -= weight(item);
          return mark < 0;
        });
        drawn.push(...left.splice(index, 1));
      }
      return drawn;
    },
  };
}
