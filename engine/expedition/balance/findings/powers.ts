// Findings on talents, abilities and items.
import type { Finding } from '../../../balance/report';
import { shareText } from '../../../balance/wording';
import { scenariosOf } from '../../content/scenarios';
import { CURRENCIES } from '../../rules/buying';
import { type Evidence, fullName, isStanding } from '../figures';
import type { ListedPower } from '../roster';
import { type Case, fieldOf, rarely, seldom, worstOf } from '../../../balance/worst';

/** Earnings in a game, at which no lower price would help. */
const NEXT_TO_NOTHING = 0.1;

/** Bots cannot judge a power that they cannot apply. */
const modelled = ({ powers, summary }: Evidence): ListedPower[] =>
  powers.filter(({ name }) => !summary.notModelled.includes(name));

export function idlePowers(evidence: Evidence): Finding[] {
  const { used, owned } = evidence.counts;
  const cases = modelled(evidence).flatMap((listed): Case[] => {
    const { slot, link, power } = listed;
    const share = seldom(used.games(slot), owned.games(slot));
    if (!share || isStanding(listed)) return [];
    const name = fullName(listed);
    const fault =
      share.value > 0
        ? rarely('acts', share, 'the games that it is in')
        : `is there in ${shareText(owned.share(slot).value)}, but never acts`;
    const why = power.optional
      ? 'Its moment may be too rare, or the bot may not find it worth the cost.'
      : 'Check its trigger and its conditions.';
    const tone = share.value === 0 ? 'warning' : 'note';
    return [{ name, rank: share.value, tone, text: `${name} ${fault}. ${why}`, link }];
  });
  return worstOf('idle-power', cases);
}

function whyUnaffordable(
  { power, owner }: ListedPower,
  earned: number,
  currency: string,
  isCampaign: boolean,
): string {
  if (power.kind === 'item' && earned >= power.price)
    return 'The gold is there, but not the shops. Add settlements or caravans.';
  const cost = `It costs ${power.price} ${currency}, and ${owner.name} earns`;
  if (earned < NEXT_TO_NOTHING) return `${cost} next to none. Let more cards and opponents give ${currency}.`;
  const unless = isCampaign ? ', unless it is meant for later in the campaign' : '';
  return `${cost} ${earned.toFixed(1)} in a game. Lower the price${unless}.`;
}

export function unaffordablePowers({ powers, counts, summary, table }: Evidence): Finding[] {
  const isCampaign = scenariosOf(table.episode).length > 1;
  const cases = powers.flatMap((listed): Case[] => {
    const { slot, link, owner, power } = listed;
    const share = seldom(counts.offered.games(slot), summary.games);
    if (!share || power.kind === 'talent') return [];
    const [name, currency] = [fullName(listed), CURRENCIES[power.kind]];
    const why = whyUnaffordable(listed, counts[currency].mean(owner.slot).value, currency, isCampaign);
    const text = `${name} ${rarely('comes within reach', share)}. ${why}`;
    const tone = share.value === 0 && !isCampaign ? 'warning' : 'note';
    return [{ name, rank: share.value, tone, text, link: fieldOf(link, 'price') }];
  });
  return worstOf('unaffordable-power', cases);
}

export function idleGold({ champions, powers, counts }: Evidence): Finding[] {
  const hasUse = powers.some(({ power }) => power.kind === 'item' || power.cost.gold);
  const earner = champions.find(({ slot }) => counts.gold.mean(slot).value >= 1);
  if (hasUse || !earner) return [];
  const text = `${earner.name} earns gold, but nobody in the party has anything to spend it on. Give a champion an item.`;
  return [{ code: 'idle-gold', tone: 'note', text, link: earner.link }];
}

export function shunnedPowers(evidence: Evidence): Finding[] {
  const { bought, offered } = evidence.counts;
  const cases = modelled(evidence).flatMap((listed): Case[] => {
    const share = seldom(bought.games(listed.slot), offered.games(listed.slot));
    if (!share) return [];
    const name = fullName(listed);
    const chance = `The bot can afford ${name} in ${shareText(offered.share(listed.slot).value)}`;
    const text = `${chance}, but ${rarely('buys it', share, 'those')}. Try a lower price or a stronger effect.`;
    return [{ name, rank: share.value, tone: 'note', text, link: listed.link }];
  });
  return worstOf('shunned-power', cases);
}
