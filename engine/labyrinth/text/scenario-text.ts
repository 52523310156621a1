// What sets a scenario apart, in words made from its data. Each entry of a list is one point, of whole sentences.
import { cellName } from '../../core/grid';
import { type Medium, ours, type Passage } from '../../core/rulebook';
import { count, listOf } from '../../core/words';
import { twinOf } from '../content/catalogue';
import { settleRules, type SettledRules } from '../content/rules';
import { NONE } from '../rooms/board';
import { ROOM_GRID } from '../rooms/plan';
import type { FixedToken, Table } from '../table';
import { valuesOf } from './chapters/basics';
import { limitsText, NO_ALLIES } from './chapters/combat';
import { type SpecialRule, specialRule, SPECIALS } from './special-rules';

const point = (text: string): Passage[] => [{ text }];

/** The special rules that are in force at a table. */
export function specialsOf(table: Table, medium: Medium = 'screen'): SpecialRule[] {
  const { rules, grail, fixedTokens, cards } = table;
  const inForce = {
    ...rules,
    grail: grail !== NONE,
    neutral: fixedTokens.some(({ card, fromEachTeam }) => !fromEachTeam && cards[card].kind === 'character'),
  };
  return SPECIALS.filter((special) => inForce[special]).map((special) => specialRule(special, rules, medium));
}

const placesText = (places: readonly number[]): string =>
  `${places.length === 1 ? 'place' : 'places'} ${listOf(places.map((place) => `${place + 1}`))}`;

function fixedTokenPoint({ cards }: Table, alike: readonly FixedToken[]): Passage[] {
  const [{ card, fromEachTeam, squares }] = alike;
  const where = `${alike.length > 1 ? 'each of ' : ''}${placesText(alike.map(({ place }) => place))}`;
  const names = listOf(
    squares.map((square) => cellName(ROOM_GRID, square)),
    'or',
  );
  const { name } = cards[card];
  return [
    {
      text: fromEachTeam
        ? `Each team’s ${name} is hidden in ${where}.`
        : `${name} (neutral) is hidden in ${where}.`,
    },
    ...(squares.length > 0 ? [{ text: `When revealed, it goes on ${names} of the room as drawn.` }] : []),
    { text: 'It does not count against the capacity.', ours: fromEachTeam },
  ];
}

function fixturePoints(table: Table): Passage[][] {
  const rooms = table.fixedRooms.flatMap((room, place) => {
    if (room === NONE) return [];
    const { name, number, turns, pair } = table.rooms[room];
    return [
      [
        { text: `The ${turns} room ${number}, ${name}, lies face down in ${placesText([place])}.` },
        ...(table.fixedRooms.includes(twinOf(room)) || table.supplies.pair.given[0].includes(pair)
          ? []
          : [ours('It has no twin here, so its gear turns only that room.')]),
      ],
    ];
  });
  const groups = new Map<string, FixedToken[]>();
  for (const token of table.fixedTokens) {
    const key = [token.card, token.fromEachTeam, ...token.squares].join();
    groups.set(key, [...(groups.get(key) ?? []), token]);
  }
  return [...rooms, ...[...groups.values()].map((alike) => fixedTokenPoint(table, alike))];
}

/** Those that differ from the episode's, which its rulebook gives. */
function numberPoints({ rules, episode, scenario: { timer } }: Table): Passage[][] {
  const usual = settleRules(episode.rules);
  const differs = (...keys: (keyof SettledRules)[]): boolean =>
    keys.some((key) => `${rules[key]}` !== `${usual[key]}`);
  return [
    differs('characters', 'objects') &&
      `A team has ${count(rules.characters, 'character')} and ${count(rules.objects, 'object')}.`,
    differs('startingCharacters') && `Each line starts with ${count(rules.startingCharacters, 'character')}.`,
    differs('actionCards') && `The action cards are ${valuesOf(rules.actionCards)}.`,
    differs('combatCards') && `The combat cards are ${valuesOf(rules.combatCards)}.`,
    differs('jumpCards') && `Each player has ${count(rules.jumpCards, 'jump card')}.`,
    differs('allies') && (rules.allies ? 'Other players may join a combat.' : NO_ALLIES),
    timer && `It is best played against a timer, of up to ${count(timer, 'minute')} a turn.`,
  ].flatMap((text) => (text ? [point(text)] : []));
}

function restrictionPoints({ scenario, cards, board, scrolls, rules, episode }: Table): Passage[][] {
  const banned = cards.filter(({ id }) => scenario.banned?.includes(id)).map(({ name }) => name);
  const forObjects = [...board.places.keys()].filter((place) => board.places[place].objectsOnly);
  const hasOwnScrolls = `${rules.libraryScrolls}` !== `${settleRules(episode.rules).libraryScrolls}`;
  const scrollNames = listOf(scrolls.map((card) => cards[card].name));
  return [
    ...(banned.length > 0 ? [point(`Nobody may choose ${listOf(banned, 'or')}.`)] : []),
    ...(forObjects.length > 0
      ? [
          [
            ...point(`Only objects may be hidden in ${placesText(forObjects)}.`),
            ours('Fill those before any other.'),
          ],
        ]
      : []),
    ...(hasOwnScrolls
      ? [point(scrollNames ? `Libraries draw from ${scrollNames}.` : 'Libraries are empty.')]
      : []),
  ];
}

/** How the set-up and the numbers differ from the usual. */
export function setUpRules(table: Table): Passage[][] {
  return [...numberPoints(table), ...restrictionPoints(table), ...fixturePoints(table)];
}

/** All that differs from the usual, apart from the score. Empty for a plain game. */
export function specialRules(table: Table, medium: Medium = 'screen'): Passage[][] {
  return [...specialsOf(table, medium).flatMap(({ points }) => points), ...setUpRules(table)];
}

export function victoryConditions(table: Table): Passage[][] {
  const { rules, target, grail } = table;
  const exits = grail === NONE ? 'An escape or a kill scores' : 'A kill scores';
  return [
    point(
      `Play to ${target} VP. When somebody has that many victory points, finish the turn, and the highest score wins.`,
    ),
    point(`${exits} 1 VP, unless a card says otherwise.`),
    ...specialsOf(table).flatMap(({ scoring }) => scoring),
    [limitsText(rules)],
  ];
}
