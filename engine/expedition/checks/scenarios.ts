import { missingThing } from '../../core/toolkit/content-checks';
import { error, pointer, type Problem, warning } from '../../core/problems';
import type { EpisodeLookup } from '../../core/ruleset';
import { resolve } from '../../core/toolkit/references';
import { count, listOf } from '../../core/words';
import type { ExpeditionEpisode, Rules } from '../../generated/expedition';
import { BASE_DECKS, BUILT_IN_CARDS, cardsFor } from '../content/decks';
import { settleRules } from '../content/rules';
import { findEpisode, type FullScenario, type Shelf, SHELF_NOUNS } from '../content/scenarios';
import { minionNumber } from '../content/unit-cards';
import { TIERS } from '../map/board';
import { TOKEN_KINDS } from '../rules/tokens';

/** A scenario that a map implies has no fields of its own for a problem to point at. */
const isListed = (path: string): boolean => !path.startsWith('/maps/');

/** The scenarios that maps imply share their cast and rules, so one speaks for all. */
const speaksOfCast = (path: string): boolean => isListed(path) || path === '/maps/0';

/** Whether a scenario's map, party and opponents exist and can be told apart. */
export function checkCast(
  episode: ExpeditionEpisode,
  scenario: FullScenario,
  path: string,
  lookUp: EpisodeLookup,
): Problem[] {
  if (!speaksOfCast(path)) return [];
  const problems: Problem[] = [];
  const subject = isListed(path) ? `The scenario “${scenario.name}”` : 'The episode';
  const units = new Map<string, unknown>();
  const follow = (shelf: Shelf, reference: string, at: string): void => {
    const found = resolve(episode, shelf, reference, lookUp);
    if (!found) {
      const missing = missingThing(episode, SHELF_NOUNS[shelf], reference, (id) => findEpisode(lookUp, id));
      problems.push(error('unknown-reference', at, `${subject} uses ${missing}.`));
    }
    if (!found || shelf === 'maps') return;
    const { id, content } = found;
    const index = episode[shelf].findLastIndex((each) => each.id === id);
    const place = isListed(path) ? at : pointer('', shelf, index, 'id');
    if (units.has(id)) {
      const twice = units.get(id) === content ? `“${content.name}” twice` : `two pieces with the id “${id}”`;
      problems.push(error('duplicate-unit', place, `${subject} has ${twice}.`));
    }
    if (id === 'minion' || minionNumber(id) !== null) {
      const message = `The ${SHELF_NOUNS[shelf]} “${content.name}” has the id “${id}”, which is kept for minions. Give it another.`;
      problems.push(error('reserved-id', place, message));
    }
    units.set(id, content);
  };
  if (isListed(path)) follow('maps', scenario.map, pointer(path, 'map'));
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
          `The ${deck} deck holds the card “${id}”, which does not exist. It can hold ${builtIn}, and the episode’s own events.`,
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
  const subject = isListed(path) ? `The scenario “${scenario.name}”` : 'The episode';
  /** A rule is changed where it was set, and in the episode's rules if it was set nowhere. */
  const ruleAt = (own: unknown, ...keys: string[]): string =>
    pointer(own === undefined ? '' : path, 'rules', ...keys);
  const warnings: Problem[] = [];

  const map = resolve(episode, 'maps', scenario.map, lookUp)?.content;
  for (const kind of TOKEN_KINDS) {
    const placed = map?.tokens?.filter((token) => token.kind === kind).length ?? 0;
    if (!map || placed <= Math.max(0, rules.supply[kind])) continue;
    const where = isListed(path) ? ` in the scenario “${scenario.name}”` : '';
    const message = `The map “${map.name}” starts with ${count(placed, `${kind} token`)}, but the supply has ${rules.supply[kind]}${where}.`;
    warnings.push(warning('over-supply', ruleAt(scenario.rules?.supply?.[kind], 'supply', kind), message));
  }
  if (!speaksOfCast(path)) return warnings;

  const tiers = scenario.opponents.map(
    (reference) => resolve(episode, 'opponents', reference, lookUp)?.content.tier,
  );
  for (const tier of TIERS.filter((each) => rules.decks.spawn[each] > 0 && !tiers.includes(each))) {
    const message = `${subject} has no ${tier} opponent, so ${tier} spawn cards bring only minions.`;
    warnings.push(warning('empty-tier', isListed(path) ? pointer(path, 'opponents') : '/opponents', message));
  }
  const { length: size } = scenario.party;
  if (size > 0 && (rules.lossLimit ?? 0) > size) {
    const message = `${subject} is meant to be lost when ${rules.lossLimit} champions are out, but the party has ${size}, so that is the limit.`;
    warnings.push(warning('loss-limit', ruleAt(scenario.rules?.lossLimit, 'lossLimit'), message));
  }
  return warnings;
}
