// Findings on the decks.
import type { Finding } from '../../../balance/report';
import { shareText } from '../../../balance/wording';
import { DECK_IDS, DECK_NAMES, type DeckId } from '../../content/decks';
import { type Evidence, passRate } from '../figures';
import { ruleLink } from '../links';
import type { DeckName } from '../../content/rules';
import { type Case, ENOUGH_CASES, fieldOf, seldom, worstOf } from '../../../balance/worst';

const HOPELESS = 0.3;

/** The deck whose card leads to each other deck, and that card. */
const WAYS_IN: Partial<Record<DeckId, [deck: DeckName, card: string]>> = {
  wilderness: ['tile', 'wilderness'],
  dungeon: ['tile', 'dungeon'],
  'wilderness-challenge': ['wilderness', 'challenge'],
  'dungeon-challenge': ['dungeon', 'challenge'],
};

export function unreachedDecks({ cards, counts, table }: Evidence): Finding[] {
  const { events = [] } = table.episode;
  const isDrawn = (deck: DeckId): boolean =>
    cards.some((card) => card.deck === deck && counts.seen.games(card.slot) > 0);
  const cases = DECK_IDS.flatMap((deck): Case[] => {
    // A deck of nothing but built-in cards may well be left out on purpose.
    const isAuthors = table.decks[deck].cards.some(
      (card) => card.challenge || events.some(({ id }) => id === card.id),
    );
    const lastStep = WAYS_IN[deck];
    if (!lastStep || !isAuthors || isDrawn(deck)) return [];
    const [from, card] = (!isDrawn(lastStep[0]) && WAYS_IN[lastStep[0]]) || lastStep;
    const name = `the ${DECK_NAMES[deck]} deck`;
    const text = `No card of ${name} is ever drawn. The way to it starts with a ${card} card in the ${DECK_NAMES[from]} deck.`;
    return [{ name, rank: 0, tone: 'warning', text, link: ruleLink(table, 'decks', from) }];
  });
  return worstOf('unreached-deck', cases);
}

export function hopelessChallenges(evidence: Evidence): Finding[] {
  const cases = evidence.cards.flatMap((card): Case[] => {
    const rate = passRate(evidence, card);
    if (!rate || rate.high > HOPELESS || evidence.counts.tested.total(card.slot) < ENOUGH_CASES) return [];
    const text = `${card.name} is failed in ${shareText(1 - rate.value, 'test')}. Lower its rating, so that players see its reward.`;
    return [{ name: card.name, rank: rate.value, tone: 'note', text, link: fieldOf(card.link, 'rating') }];
  });
  return worstOf('hopeless-challenge', cases);
}

export function foregoneChallenges({ cards, counts: { tested, passed } }: Evidence): Finding[] {
  const cases = cards.flatMap(({ slot, name, link }): Case[] => {
    const failed = seldom(tested.total(slot) - passed.total(slot), tested.total(slot));
    if (!failed) return [];
    const text = `${name} is passed in ${shareText(1 - failed.value, 'test')}, so the roll holds little suspense. Raise its rating, unless it is meant as a gift.`;
    return [{ name, rank: failed.value, tone: 'note', text, link: fieldOf(link, 'rating') }];
  });
  return worstOf('foregone-challenge', cases);
}
