import { drawBattlegroup } from '../../../../engine/skirmish/building/drawing';
import { pointsOf } from '../../../../engine/skirmish/content/profile';
import type { SettledRules } from '../../../../engine/skirmish/content/rules';
import { fittingBattlegroups } from '../../../../engine/skirmish/set-up';
import { SEATS } from '../../../../engine/skirmish/table';
import { type Armoury, drawnHolding, type Holding, readyKey } from '../builder/armoury.svelte';
import { freshLuck } from '../builder/luck';

/** A ready battlegroup suits a limit that it was not named for if it uses this share of it. */
const FAIR_SHARE = 0.85;

export function drawnFor({ episode }: Armoury, rules: SettledRules): Holding | undefined {
  const group = drawBattlegroup(episode, rules, rules.pointLimit, freshLuck());
  return group ? drawnHolding(group) : undefined;
}

/** By side: the scenario's own battlegroup, or else a ready one that suits the limit, or else one built for it. */
export function suggestedHoldings(
  armoury: Armoury,
  rules: SettledRules,
  usualLimit: number,
): (Holding | undefined)[] {
  const fitting = fittingBattlegroups(armoury.episode, rules);
  const suiting = fitting.filter(
    (group) => pointsOf(armoury.episode, group) >= FAIR_SHARE * rules.pointLimit,
  );
  const named = SEATS.map((seat) =>
    (rules.pointLimit === usualLimit ? fitting : suiting).find(({ id }) => id === rules[seat]),
  );
  const spare = suiting.filter((group) => !named.includes(group));
  return named.map((own, side) => {
    const group = own ?? spare[side] ?? spare[0];
    return group ? armoury.ready.find(({ key }) => key === readyKey(group.id)) : drawnFor(armoury, rules);
  });
}
