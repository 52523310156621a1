import { error, pointer, type Problem, warning } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { count, listOf } from '../../core/words';
import type { ExpeditionEpisode, Rules } from '../../generated/expedition';
import { BASE_DECKS, BUILT_IN_CARDS, cardsFor } from '../content/decks';
import { settleRules } from '../content/rules';
import { findEpisode, type FullScenario, resolve, type Shelf, SHELF_NOUNS } from '../content/scenarios';
import { minionNumber } from '../content/unit-cards';
import { TIERS } from '../map/board';
import { TOKEN_KINDS } from '../rules/tokens';

/** Whether a scenario's map, party and opponents exist and can be told apart. */
export function checkCast(
  episode: ExpeditionEpisode,
  scenario: FullScenario,
  path: string,
  lookUp: EpisodeLookup,
): Problem[] {
  const problems: Problem[] = [];
  const subject = `The scenario “${scenario.name}”`;
  const units = new Set<string>();
  const follow = (shelf: Shelf, reference: string, at: string): void => {
    const id = resolve(episode, shelf, reference, lookUp)?.id;
    if (id === undefined) {
      const [, owner = episode.id] = reference.split('/').reverse();
      const known = owner === episode.id || findEpisode(lookUp, owner);
      const why = known ? 'which does not exist' : `but the episode “${owner}” is not in the library`;
      problems.push(
        error('unknown-reference', at, `${subject} names the ${SHELF_NOUNS[shelf]} “${reference}”, ${why}.`),
      );
    } else if (shelf !== 'maps') {
      if (units.has(id))
        problems.push(error('duplicate-unit', at, `${subject} has two units with the id “${id}”.`));
      if (id === 'minion' || minionNumber(id) !== null)
        problems.push(
          error('reserved-id', at, `${subject} has a unit with the id “${id}”, which is kept for minions.`),
        );
      units.add(id);
    }
  };
  follow('maps', scenario.map, pointer(path, 'map'));
  scenario.party.forEach((reference, index) => follow('champions', reference, pointer(path, 'party', index)));
  scenario.opponents.forEach((reference, index) =>
    follow('opponents', reference, pointer(path, 'opponents', index)),
  );
  if (scenario.party.length === 0)
    problems.push(error('no-champions', '/champions', `${subject} has no champions to play.`));
  return problems;
}

export function checkDeckCards(
  episode: ExpeditionEpisode,
  rules: Rules | undefined,
  path: string,
): Problem[] {
  return BASE_DECKS.flatMap((deck) => {
    const known = cardsFor(episode, deck);
    const builtIn = listOf(BUILT_IN_CARDS[deck].map(({ id }) => id));
    return Object.keys(rules?.decks?.[deck] ?? {})
      .filter((id) => !known.has(id))
      .map((id) =>
        error(
          'unknown-card',
          pointer(path, 'decks', deck, id),
          `The ${deck} deck names the card “${id}”. It can hold ${builtIn}, and the episode’s own events.`,
        ),
      );
  });
}

/** What is allowed in a scenario but unlikely to be meant. */
export function scenarioWarnings(
  episode: ExpeditionEpisode,
  scenario: FullScenario,
  path: string,
  lookUp: EpisodeLookup,
): Problem[] {
  const rules = settleRules(episode.rules, scenario.rules);
  const subject = `In the scenario “${scenario.name}”`;
  const listed = Boolean(episode.scenarios?.length);
  const warnings: Problem[] = [];

  const tiers = scenario.opponents.map(
    (reference) => resolve(episode, 'opponents', reference, lookUp)?.content.tier,
  );
  for (const tier of TIERS.filter((each) => rules.decks.spawn[each] > 0 && !tiers.includes(each))) {
    const at = listed ? pointer(path, 'opponents') : '/opponents';
    warnings.push(
      warning(
        'empty-tier',
        at,
        `${subject} the ${tier} tier has no opponent, so its spawn cards bring only minions.`,
      ),
    );
  }
  const tokens = resolve(episode, 'maps', scenario.map, lookUp)?.content.tokens ?? [];
  for (const kind of TOKEN_KINDS) {
    const placed = tokens.filter((token) => token.kind === kind).length;
    if (placed <= rules.supply[kind]) continue;
    warnings.push(
      warning(
        'over-supply',
        path,
        `${subject} the map starts with ${count(placed, `${kind} token`)}, but the supply has ${rules.supply[kind]}.`,
      ),
    );
  }
  if ((rules.lossLimit ?? 0) > scenario.party.length) {
    const at = pointer(scenario.rules?.lossLimit ? path : '', 'rules', 'lossLimit');
    warnings.push(
      warning(
        'loss-limit',
        at,
        `${subject} the loss limit is ${rules.lossLimit}, but the party has ${scenario.party.length}, so that is the limit.`,
      ),
    );
  }
  return warnings;
}
