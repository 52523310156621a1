// Matches and campaigns: each game's set-up carries the results of the games before it.
import { MAX_SEED } from '../core/random';
import type { Setup } from '../core/ruleset';
import type { ChampionResult, Choices, GameResult } from '../generated/expedition-choices';
import { scenariosOf } from './content/scenarios';
import { SAFE, type Seat, type State } from './state';
import type { Table } from './table';

const MATCH_GAMES = 2;

export function resultOf(table: Table, state: State): GameResult | null {
  if (state.outcome === null) return null;
  const champions = state.champions.map(({ id, card, at, gold, experience, powers }) => {
    const bought = powers
      .map((index) => table.cards[card].powers[index])
      .filter(({ kind }) => kind !== 'talent');
    return { id, safe: at === SAFE, gold, experience, bought: bought.map((power) => power.id) };
  });
  return { scenario: table.scenario.id, outcome: state.outcome, rounds: state.round, champions };
}

/** The results of a series so far, this game's included once it is over. */
export function resultsOf(table: Table, state: State): GameResult[] {
  const result = resultOf(table, state);
  return [...(table.choices.series?.earlier ?? []), ...(result ? [result] : [])];
}

/** A campaign goes on when the party gets through, in whole or in part. Otherwise the scenario is tried again. */
export function gotThrough({ outcome }: GameResult): boolean {
  return outcome === 'victory' || outcome === 'partial';
}

export function carriedOver({ series }: Choices): ChampionResult[] {
  return series?.kind === 'campaign' ? (series.earlier.findLast(gotThrough)?.champions ?? []) : [];
}

/** The next game of a series, once this one is over. Null when there is none. */
export function sequelOf(table: Table, state: State): Setup | null {
  const { setup, choices } = table;
  if (!choices.series || state.outcome === null) return null;
  const earlier = resultsOf(table, state);
  const next = {
    ...setup,
    seed: (setup.seed + 1) % (MAX_SEED + 1),
    choices: { ...choices, party: table.scenario.party, series: { ...choices.series, earlier } },
  };
  if (choices.series.kind === 'match') return earlier.length < MATCH_GAMES ? next : null;
  if (!gotThrough(earlier[earlier.length - 1])) return next;
  const scenarios = scenariosOf(table.episode);
  const following = scenarios[scenarios.findIndex(({ id }) => id === setup.scenario) + 1];
  return following ? { ...next, scenario: following.id } : null;
}

function playersOf({ setup, mode }: Table): string[] {
  const named = setup.players ?? [];
  const least = mode === 'solo' ? 0 : 2;
  return Array.from(
    { length: Math.max(named.length, least) },
    (_, index) => named[index] || `Player ${index + 1}`,
  );
}

/** The person who has a side in a round: in co-op, the one who rolls for it. Null for a solo player without a name. */
export function playerOf(table: Table, side: Seat, round: number): string | null {
  const players = playersOf(table);
  const { nextPlayerRolls } = table.choices;
  const forOpponents = Number(side === 'opponents');
  if (table.mode === 'solo') return players[0] ?? null;
  if (table.mode === 'coop')
    return players[(round - 1 + (nextPlayerRolls ? forOpponents : 0)) % players.length];
  return players[playerIn(table, side)];
}

/** Which of the players has a side, counted from 0. The second game of a match swaps them. */
export function playerIn({ choices: { series } }: Table, side: Seat): number {
  const swapped = series?.kind === 'match' ? series.earlier.length : 0;
  return (Number(side === 'opponents') + swapped) % 2;
}

export interface Standing {
  player: string;
  /** Null until this player has finished a game with the champions. */
  score: { safe: number; rounds: number } | null;
  wins: boolean;
}

/** More champions safe wins a match; then fewer rounds. Nobody wins before both games are over, or if they tie. */
export function standingsOf(table: Table, state: State): Standing[] {
  const scores = resultsOf(table, state).map(({ champions, rounds }) => ({
    safe: champions.filter(({ safe }) => safe).length,
    rounds,
  }));
  const [first, second] = scores;
  const lead = first && second ? first.safe - second.safe || second.rounds - first.rounds : 0;
  return playersOf(table)
    .slice(0, MATCH_GAMES)
    .map((player, index) => ({
      player,
      score: scores[index] ?? null,
      wins: index === 0 ? lead > 0 : lead < 0,
    }));
}
