// From what threatens a champion to the chance that it falls.

/** The odds of being struck by one thing: on the way that is left, and on each try after a blow. */
export interface Threat {
  readonly damage: number;
  readonly now: number;
  readonly again: number;
}

export interface Peril {
  readonly struck: number;
  readonly falls: number;
}

/** Health beyond this changes nothing that counts. */
const MOST_HEALTH = 24;

/** `falls` has the chance to fall with each lesser health. */
function perilOf(threats: readonly Threat[], when: 'now' | 'again', health: number, falls: number[]): Peril {
  let [odds, fatal] = [0, 0];
  for (const threat of threats) {
    if (threat.damage <= 0) continue;
    odds += threat[when];
    fatal += threat[when] * (health > threat.damage ? falls[health - threat.damage] : 1);
  }
  return { struck: odds / (1 + odds), falls: fatal / (1 + odds) };
}

/** A try ends in safety or in one blow, and the champion tries until its health is gone. */
export function perilFrom(threats: readonly Threat[], health: number): Peril {
  const counted = Math.min(health, MOST_HEALTH);
  const falls = [1];
  for (let left = 1; left < counted; left++) falls.push(perilOf(threats, 'again', left, falls).falls);
  return perilOf(threats, 'now', counted, falls);
}

/** The chance that fewer than `limit` fall, of champions who each do so with a chance of their own. */
export function chanceOfFewer(chances: readonly number[], limit: number, from = 0): number {
  if (limit <= 0) return 0;
  if (chances.length - from < limit) return 1;
  const falls = chances[from];
  return (
    falls * chanceOfFewer(chances, limit - 1, from + 1) +
    (1 - falls) * chanceOfFewer(chances, limit, from + 1)
  );
}
