// Findings on champions and opponents.
import { shareOf } from '../../../balance/intervals';
import type { Finding } from '../../../balance/report';
import { many, shareText } from '../../../balance/wording';
import { percent } from '../../../core/words';
import { causesOfDeath, type Evidence, totalOver } from '../figures';
import { ruleLink } from '../links';
import type { ListedUnit } from '../roster';
import { type Case, ENOUGH_CASES, fieldOf, rarely, seldom, worstOf } from '../../../balance/worst';

/** A champion stands out if it falls this much more often than the others, both by ratio and by points. */
const FRAGILE = { ratio: 1.5, gap: 0.03, glaringGap: 0.2 };
/** Falls in a game, below which it hardly matters what causes them. */
const FEW_FALLS = 0.05;
/** Shares of all falls. A card is meant to be a smaller danger than an opponent. */
const DEADLY = { opponent: 0.5, card: 0.25 };
/** Health that an opponent costs the party, each time that it appears. */
const HARMLESS = 0.1;

export function fragileChampion(evidence: Evidence): Finding[] {
  const { champions, counts, summary } = evidence;
  if (champions.length < 2) return [];
  const [frailest, ...others] = champions.toSorted(
    (a, b) => counts.out.games(b.slot) - counts.out.games(a.slot),
  );
  const own = counts.out.share(frailest.slot);
  const theirs = shareOf(
    totalOver(others, ({ slot }) => counts.out.games(slot)),
    others.length * summary.games,
  );
  const gap = own.low - theirs.high;
  if (own.low < FRAGILE.ratio * theirs.high || gap < FRAGILE.gap) return [];
  const [cause] = causesOfDeath(evidence, [frailest]);
  const rest = others.length === 1 ? others[0].name : 'the others';
  const text = `${frailest.name} falls in ${shareText(own.value)}, against ${theirs.value > 0 ? percent(theirs.value) : 'none'} for ${rest}. The commonest cause is ${cause.name}. More health would even that out.`;
  const tone = gap > FRAGILE.glaringGap ? 'warning' : 'note';
  return [{ code: 'fragile-champion', tone, text, link: fieldOf(frailest.link, 'health') }];
}

export function deadliest(evidence: Evidence): Finding[] {
  const { champions, enemies, counts, summary } = evidence;
  const causes = causesOfDeath(evidence, champions);
  const all = totalOver(causes, ({ falls }) => falls);
  if (all < Math.max(ENOUGH_CASES, FEW_FALLS * summary.games)) return [];
  return causes.flatMap(({ slot, name, link, falls }): Finding[] => {
    const share = shareOf(falls, all);
    const toll = `causes ${shareText(share.value, 'fall')}`;
    const enemy = enemies.at(slot);
    if (!enemy) {
      const isCard = slot < evidence.causes.length - 1;
      const text = `The card ${name} ${toll}. Falling to a card can feel like plain bad luck, so consider softening it.`;
      return isCard && share.low > DEADLY.card ? [{ code: 'deadly-card', tone: 'note', text, link }] : [];
    }
    if (share.low < DEADLY.opponent) return [];
    const { value: appears } = counts.appeared.share(enemy.slot);
    const swing = appears < 0.5 ? `, though it appears in only ${shareText(appears)}` : '';
    const text = `${name} ${toll}${swing}. To change the danger, start there.`;
    return [{ code: 'deadly-opponent', tone: 'note', text, link }];
  });
}

const opponentsIn = ({ enemies }: Evidence): ListedUnit[] =>
  enemies.filter(({ card }) => card.kind !== 'minion');

export function rareOpponents(evidence: Evidence): Finding[] {
  const { table, counts, summary } = evidence;
  const opponents = opponentsIn(evidence);
  const cases = opponents.flatMap(({ slot, name, card: { kind } }): Case[] => {
    const share = seldom(counts.appeared.games(slot), summary.games);
    if (!share) return [];
    const ahead = opponents.findLast((other) => other.card.kind === kind && other.slot < slot);
    const why = ahead
      ? `It needs another ${kind} spawn card to be drawn while ${ahead.name} is on the map.`
      : `It needs the ${kind} spawn card to be drawn.`;
    const text = `${name} ${rarely('appears', share)}. ${why}`;
    const tone = share.value === 0 ? 'warning' : 'note';
    return [{ name, rank: share.value, tone, text, link: ruleLink(table, 'decks', 'spawn') }];
  });
  return worstOf('rare-opponent', cases);
}

export function harmlessOpponents(evidence: Evidence): Finding[] {
  const { counts, powers } = evidence;
  const cases = opponentsIn(evidence).flatMap((opponent): Case[] => {
    const { slot, name, link } = opponent;
    // A talent may do harm that is not counted in health.
    const hasTricks = powers.some((power) => power.owner === opponent && counts.used.games(power.slot) > 0);
    // One that is written to deal no damage is there to drive champions back.
    const onlyChases = opponent.card.damage === 0 && evidence.table.rules.struck === 'retreat';
    const [games, times, damage] = [
      counts.appeared.games(slot),
      counts.appeared.total(slot),
      counts.damage.total(slot),
    ];
    if (
      hasTricks ||
      onlyChases ||
      games < ENOUGH_CASES ||
      counts.damage.mean(slot, games).high > (HARMLESS * times) / games
    )
      return [];
    const harm =
      damage === 0
        ? `in ${many(times, 'appearance')} it never cost the party any health`
        : `it costs the party 1 health in ${many(Math.round(times / damage), 'appearance')}`;
    const text = `${name} is hardly a threat: ${harm}. Try more dice, a higher rating, or a spawn tile nearer the road.`;
    return [{ name, rank: damage / times, tone: 'note', text, link }];
  });
  return worstOf('harmless-opponent', cases);
}

export function invincibleOpponents(evidence: Evidence): Finding[] {
  const { appeared, defeated, damage } = evidence.counts;
  const cases = opponentsIn(evidence).flatMap(({ slot, name, link, card: { reward } }): Case[] => {
    const share = seldom(defeated.games(slot), appeared.games(slot));
    // One that never meets the party is not too strong, but too far away.
    const isMet = damage.games(slot) > HARMLESS * appeared.games(slot);
    if (!share || !isMet || !(reward.gold || reward.experience)) return [];
    const text = `${name} is ${rarely('defeated', share, 'the games that it is in')}, so its reward goes unclaimed. If it is meant to be fought, lower its health or rating.`;
    return [{ name, rank: share.value, tone: 'note', text, link }];
  });
  return worstOf('invincible-opponent', cases);
}
