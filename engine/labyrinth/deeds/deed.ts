import type { Trait } from '../../generated/labyrinth';
import type { Aim } from '../actions';
import { adjacentCells, dungeonOf } from '../rules/dungeon';
import type { Play } from '../rules/play';
import { cardOf, figuresAt, ownTraits } from '../rules/tokens';
import type { Token } from '../state';

/** A character about to act. */
export interface Doer {
  readonly token: Token;
  /** The object that it acts with. */
  readonly source: Token | undefined;
  /** Of that object, or else its own. They hold the deed's amounts. */
  readonly traits: readonly Trait[];
}

/** One way to spend an action point. The point is paid, and an object that works once is gone, before `perform`. */
export interface Deed {
  /** It has no target, so nobody is asked for one. */
  readonly isAimless?: boolean;
  /** Whoever does it. An object can make any deed magic. */
  readonly isMagic?: boolean;
  /** Where it would have an effect. With none, it is not offered. */
  aims(play: Play, doer: Doer): readonly Aim[];
  perform(play: Play, doer: Doer, aim: Aim): void;
}

export function doerOf(play: Play, tokenIndex: number, sourceIndex: number): Doer {
  const [token, source] = [
    play.state.tokens[tokenIndex],
    play.state.tokens[sourceIndex] as Token | undefined,
  ];
  return { token, source, traits: source ? cardOf(play, source).traits : ownTraits(play, token) };
}

const UNAIMED: readonly Aim[] = [{}];

/** The aims of an aimless deed. */
export const onlyIf = (possible: boolean): readonly Aim[] => (possible ? UNAIMED : []);

export const atTokens = (tokens: readonly Token[]): Aim[] => tokens.map(({ id }) => ({ token: id }));
export const atCells = (cells: readonly number[]): Aim[] => cells.map((cell) => ({ cell }));

export function figuresBeside(play: Play, token: Token): Token[] {
  return adjacentCells(play, token.at).flatMap((cell) => figuresAt(play, cell));
}

export function standsOnGear(play: Play, token: Token): boolean {
  return dungeonOf(play).terrain[token.at] === 'gear';
}
