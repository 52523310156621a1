import type { Lottery, Remedy, Rivalry, Side, Urn } from '../../balance/rivals/rivalry';
import { capitalised, count } from '../../core/words';
import { CARD_KINDS, type CardKind, LISTS } from '../content/cards';
import { COLOURS } from '../content/seats';
import { without } from '../content/supply';
import type { LabyrinthGame } from '../game';
import { scoreOf } from '../rules/scoring';
import { seatNamed, type Table } from '../table';
import { cardLink, layoutLink, scenarioLink } from './links';

const ADVICE: Record<CardKind, Urn['advice']> = {
  character: { strong: 'Try less speed or strength.', weak: 'Try more speed or strength, or another trait.' },
  object: {
    strong: 'Try a weaker trait, or let it work only once.',
    weak: 'Either it does little, or the bot misuses it.',
  },
};

/** Partners have one colour. */
export function sidesOf({ seats }: Table): Side[] {
  return COLOURS.map((colour) => ({
    id: colour,
    name: capitalised(colour),
    seats: seats.filter((seat) => seat.colour === colour).map(({ id }) => id),
  })).filter((side) => side.seats.length > 0);
}

/** Chance picks who begins, so seats can only differ by their teams or by where their lines lie. */
function remedyOf(table: Table): Remedy {
  const teamsOf = (side: Side): string =>
    side.seats
      .map((id) =>
        CARD_KINDS.map((kind) => table.supplies[kind].given[seatNamed(table, id)].toSorted()).join(),
      )
      .sort()
      .join(';');
  if (new Set(sidesOf(table).map(teamsOf)).size > 1)
    return { advice: 'The teams differ, so look at those first.', link: scenarioLink(table, 'teams') };
  return {
    advice: 'Every team is made in the same way, so look at how far each starting line is from a way out.',
    link: layoutLink(table) ?? scenarioLink(table, 'layout'),
  };
}

/** What every team keeps because a fixture takes it, what the rest is drawn from, and how large a team is. */
function drawOf(table: Table, kind: CardKind): { kept: number[]; pool: number[]; size: number } {
  const kept = table.fixedTokens
    .filter(({ fromEachTeam, card }) => fromEachTeam && table.cards[card].kind === kind)
    .map(({ card }) => card);
  const pool = without(table.supplies[kind].pools.at(-1)!, kept);
  // Teams that took everything would all be the same, so then each leaves one out.
  const drawn = Math.min(
    table.rules[LISTS[kind]] - kept.length,
    Math.max(pool.length - 1, Math.min(pool.length, 1)),
  );
  const isSure = (card: number): boolean => pool.filter((other) => other !== card).length < drawn;
  const uncertain = [...new Set(pool)].filter((card) => drawn > 0 && !isSure(card) && !kept.includes(card));
  return { kept, pool: uncertain, size: kept.length + drawn };
}

function lotteryOf(table: Table): Lottery {
  const { setup, cards, choices } = table;
  const draws = CARD_KINDS.map((kind) => ({ kind, ...drawOf(table, kind) }));
  const [characters, objects] = draws;
  const idsOf = (some: number[]): string[] => some.map((card) => cards[card].id);
  const teams = [{ characters: idsOf(characters.kept), objects: idsOf(objects.kept) }];
  return {
    setup: {
      ...setup,
      mode: 'total-random',
      rules: { ...setup.rules, characters: characters.size, objects: objects.size },
      choices: { ...choices, teams },
    },
    about: `Each team draws ${count(characters.size, 'character')} and ${count(objects.size, 'object')} by lot, in place of the scenario’s own, so having one is pure chance.`,
    urns: draws
      .filter(({ pool }) => pool.length > 0)
      .map(({ kind, pool }) => ({
        id: LISTS[kind],
        title: capitalised(LISTS[kind]),
        noun: kind,
        advice: ADVICE[kind],
        candidates: pool.map((card) => ({
          id: cards[card].id,
          name: cards[card].name,
          link: cardLink(table, cards[card]),
        })),
      })),
  };
}

export const labyrinthRivalry: Rivalry<LabyrinthGame> = {
  sidesOf: ({ table }) => sidesOf(table),
  openerOf: ({ seats }, { first }) => seats[first],
  remedyOf: ({ table }) => remedyOf(table),
  drawing: {
    lotteryOf: ({ table }) => lotteryOf(table),
    teamOf({ table }, { hands }, seat) {
      const { characters, objects } = hands[seatNamed(table, seat)];
      return [...characters, ...objects].map((card) => table.cards[card].id);
    },
    scoreOf: ({ table }, state, seat) => scoreOf({ table, state }, seatNamed(table, seat)),
  },
};
