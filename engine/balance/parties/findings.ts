import { percent } from '../../core/words';
import { byTone, ENOUGH_GAMES } from '../findings';
import type { Finding, Link } from '../report';
import { many, shareText } from '../wording';
import type { MemberStanding, PartyStanding } from './standings';

/** Differences in win rate: one that a table may notice, and one that decides whom it picks. */
const NOTICEABLE = 0.04;
const DECISIVE = 0.08;
/** Between the best party and the worst. */
const WIDE_SPREAD = 0.2;
/** With every party this near to always or never winning, differences have no room to show. */
const CRAMPED = 0.1;
const MOST_MEMBERS = 6;

export interface PartyFigures {
  games: number;
  /** Both with the best first. */
  parties: PartyStanding[];
  members: MemberStanding[];
  /** The set-up's own party, if it was among them. */
  own?: PartyStanding;
  link: Link;
}

function spread({ games, parties }: PartyFigures): Omit<Finding, 'link'> {
  const [best, worst] = [parties[0], parties[parties.length - 1]];
  const range =
    percent(best.won.value) === percent(worst.won.value)
      ? `Each party wins ${shareText(best.won.value)}.`
      : `The best party (${best.name}) wins ${shareText(best.won.value)}, and the worst (${worst.name}) wins ${percent(worst.won.value)}.`;
  if (best.won.low - worst.won.high > WIDE_SPREAD)
    return { code: 'uneven-parties', tone: 'warning', text: `Much depends on the choice of party. ${range}` };
  if (games < ENOUGH_GAMES) {
    const text = `A first impression, from ${many(games, 'game')} for each party. ${range}`;
    return { code: 'first-impression', tone: 'note', text };
  }
  if (worst.won.value > 1 - CRAMPED || best.won.value < CRAMPED) {
    const text = `This scenario is too ${best.won.value < CRAMPED ? 'hard' : 'easy'} to tell the parties apart. ${range}`;
    return { code: 'cramped-parties', tone: 'note', text };
  }
  if (best.won.high - worst.won.low < WIDE_SPREAD)
    return { code: 'even-parties', tone: 'good', text: `Players can pick any party they like. ${range}` };
  return { code: 'party-spread', tone: 'note', text: range };
}

function standout(member: MemberStanding): Finding[] {
  const { name, link, edge } = member;
  const surely = Math.max(edge.low, -edge.high);
  if (surely < NOTICEABLE) return [];
  const [code, word] = edge.value > 0 ? ['strong-member', 'stronger'] : ['weak-member', 'weaker'];
  const rates = `parties with ${name} win ${percent(member.with)} of their games, and those without win ${percent(member.without)}`;
  return surely < DECISIVE
    ? [{ code, tone: 'note', text: `${name} is a little ${word} than the others here: ${rates}.`, link }]
    : [{ code, tone: 'warning', text: `${name} is much ${word} than the others here: ${rates}.`, link }];
}

function ownParty({ parties, own, link }: PartyFigures): Finding[] {
  if (!own || parties.every(({ won }) => won.value === own.won.value)) return [];
  const place = 1 + parties.filter(({ won }) => won.value > own.won.value).length;
  const text = `The chosen party (${own.name}) wins ${shareText(own.won.value)}, which is place ${place} of ${parties.length}.`;
  return [{ code: 'own-party', tone: 'note', text, link }];
}

export function partyFindings(figures: PartyFigures): Finding[] {
  const first = { ...spread(figures), link: figures.link };
  if (figures.games < ENOUGH_GAMES) return [first];
  const bySize = figures.members.toSorted((a, b) => Math.abs(b.edge.value) - Math.abs(a.edge.value));
  return [first, ...byTone(bySize.flatMap(standout)).slice(0, MOST_MEMBERS), ...ownParty(figures)];
}
