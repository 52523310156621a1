// Whether every seat can be given a team, and the labyrinth has room to hide it.
import { sum } from '../../core/numbers';
import { error, errorsIn, type Problem, warning } from '../../core/problems';
import { count } from '../../core/words';
import { type Card, CARD_KINDS, type CardKind, LISTS } from '../content/cards';
import { copiesOf, without } from '../content/supply';
import type { Table } from '../table';
import type { Inspection } from './inspection';

function isBanned({ scenario, episode }: Table, { id }: Card): boolean {
  return (scenario.banned ?? []).some((reference) => reference === id || reference === `${episode.id}/${id}`);
}

function givenProblems({ table, subject, at }: Inspection, kind: CardKind, team: number): Problem[] {
  const { given } = table.supplies[kind];
  const [members = [], path] = [given[team], at('teams', team, LISTS[kind])];
  const problems = [...new Set(members)].flatMap((index) => {
    const card = table.cards[index];
    const gives = `${subject} gives a team “${card.name}”`;
    const [held, copies] = [members.filter((each) => each === index).length, copiesOf(card.content)];
    if (card.content.neutral) return error('neutral-in-team', path, `${gives}, which is neutral.`);
    if (kind === 'character' && held > 1)
      return error('repeated-character', path, `${gives} more than once.`);
    if (held > copies)
      return warning('over-supply', path, `${gives} ${held} times, but a colour has only ${copies}.`);
    return isBanned(table, card) ? warning('banned-in-team', path, `${gives}, which it also bans.`) : [];
  });
  if (members.length <= table.rules[LISTS[kind]]) return problems;
  const message = `${subject} gives a team ${count(members.length, kind)}, but its rules allow ${table.rules[LISTS[kind]]}.`;
  return [...problems, error('team-too-large', path, message)];
}

function shortage({ table, subject, supplyAt }: Inspection, kind: CardKind): Problem[] {
  const { given, wanted, pools } = table.supplies[kind];
  const most = Math.min(...given.map((members) => members.length + without(pools.at(-1)!, members).length));
  if (most >= wanted) return [];
  const message = `${subject} needs ${count(wanted, kind)} in each team, but has only ${most} to choose from.`;
  return [error(`too-few-${LISTS[kind]}`, supplyAt(LISTS[kind]), message)];
}

/** How many of a team's tokens of one kind are not placed by a fixture. */
function unfixed({ supplies, fixedTokens, cards }: Table, kind: CardKind): number {
  const fixed = fixedTokens.filter(({ fromEachTeam, card }) => fromEachTeam && cards[card].kind === kind);
  return supplies[kind].wanted - fixed.length;
}

function capacityProblems({ table, subject, at, ruleAt }: Inspection): Problem[] {
  const { board, rules, levels } = table;
  const [characters, objects] = CARD_KINDS.map((kind) => unfixed(table, kind));
  if (characters < 1) {
    const message = `${subject} leaves a team no character for its starting line.`;
    return [error('no-starters', ruleAt('characters'), message)];
  }
  return [0, 1].slice(0, levels).flatMap((level) => {
    const places = board.places.filter((place) => place.level === level);
    const seats = board.lines.filter((line) => line.level === level).length;
    const hidden = seats * Math.max(0, characters - rules.startingCharacters);
    const needs = [
      { amount: hidden + seats * objects, noun: 'token', places },
      { amount: hidden, noun: 'character', places: places.filter(({ objectsOnly }) => !objectsOnly) },
    ].map((need) => ({ ...need, space: sum(need.places.map(({ capacity }) => capacity)) }));
    const unmet = needs.find(({ amount, space }) => amount > space);
    if (!unmet) return [];
    const where = levels > 1 ? ` on level ${level + 1}` : '';
    const message = `${subject} hides ${count(unmet.amount, unmet.noun)}${where}, but the rooms of “${table.layout.content.name}” have space for ${unmet.space}. Raise their capacity, or make the teams smaller.`;
    return error('over-capacity', at('layout'), message);
  });
}

export function teamProblems(inspection: Inspection): Problem[] {
  const { scenario, seats } = inspection.table;
  const teams = (scenario.teams ?? []).slice(0, seats.length);
  const problems = CARD_KINDS.flatMap((kind) => [
    ...teams.flatMap((_, team) => givenProblems(inspection, kind, team)),
    ...shortage(inspection, kind),
  ]);
  // Until the teams are right, their size is not worth judging.
  return errorsIn(problems).length > 0 ? problems : [...problems, ...capacityProblems(inspection)];
}
