// Where an event lies in the decks, and putting it there. The edits change the episode in place.
import { pointer } from '../../../core/problems';
import type { Authoring } from '../../../editing/authoring';
import { valueAt } from '../../../editing/pointers';
import { changeId, freeId, nameOf } from '../../../editing/things';
import { type DeckMakeUp, type ExpeditionEpisode, RULE_DEFAULTS } from '../../../generated/expedition';
import { BUILT_IN_CARDS } from '../../content/decks';
import { type DeckName, settleRules } from '../../content/rules';
import { countIn } from '../deck-make-up';

export interface DeckInUse {
  deck: DeckName;
  /** Where its make-up is written, or would be. */
  path: string;
  /** The name of the scenario that has this deck in place of the episode's. */
  scenario?: string;
  makeUp: DeckMakeUp;
}

/** The likeliest homes of an event come first. */
const DECKS: readonly DeckName[] = ['wilderness', 'dungeon', 'tile', 'spawn'];

export const BUILT_IN_EVENTS = BUILT_IN_CARDS.wilderness;

export const isBuiltInEvent = (id: string): boolean => BUILT_IN_EVENTS.some((card) => card.id === id);

export const copiesIn = ({ makeUp }: DeckInUse, id: string): number => countIn(makeUp, id);

/** The episode's four decks, then those that scenarios have of their own. */
export function decksInUse({ rules, scenarios = [] }: ExpeditionEpisode): DeckInUse[] {
  const { decks } = settleRules(rules);
  return [
    ...DECKS.map((deck) => ({ deck, path: pointer('/rules/decks', deck), makeUp: decks[deck] })),
    ...scenarios.flatMap((scenario, index) =>
      DECKS.flatMap((deck) => {
        const makeUp = scenario.rules?.decks?.[deck];
        const path = pointer('/scenarios', index, 'rules', 'decks', deck);
        return makeUp ? { deck, path, scenario: nameOf(scenario), makeUp } : [];
      }),
    ),
  ];
}

function isDefault({ deck, scenario }: DeckInUse, makeUp: DeckMakeUp): boolean {
  const usual = Object.entries(RULE_DEFAULTS.decks[deck]);
  const isSame = usual.length === Object.keys(makeUp).length && usual.every(([id, n]) => makeUp[id] === n);
  return scenario === undefined && isSame;
}

/** A deck that is written down replaces the default whole, so the cards that it had are written with it. */
export function setCopies(
  { guide }: Authoring<ExpeditionEpisode>,
  episode: ExpeditionEpisode,
  deck: DeckInUse,
  id: string,
  copies: number,
): void {
  const makeUp = { ...deck.makeUp, [id]: copies };
  if (copies === 0) delete makeUp[id];
  guide.put(episode, deck.path, isDefault(deck, makeUp) ? undefined : makeUp);
}

/** Makes an event stand in for a built-in one, or without one, a card of its own again. */
export function replaceBuiltIn(
  authoring: Authoring<ExpeditionEpisode>,
  episode: ExpeditionEpisode,
  index: number,
  builtIn: string | undefined,
): void {
  const event = episode.events![index];
  if (builtIn === undefined || isBuiltInEvent(event.id)) {
    // The decks go on naming the built-in card, which comes back.
    event.id = builtIn ?? freeId(authoring, episode, 'events', event.name ?? '');
    return;
  }
  for (const deck of decksInUse(episode).filter(({ makeUp }) => Object.hasOwn(makeUp, event.id))) {
    const makeUp = valueAt(episode, deck.path) as DeckMakeUp;
    makeUp[builtIn] = copiesIn(deck, builtIn) + copiesIn(deck, event.id);
    delete makeUp[event.id];
  }
  changeId(authoring, episode, 'events', index, builtIn);
}
