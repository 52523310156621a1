import type { Game } from '../core/game';

/** One kind of game, as the lab sees it. */
export interface Balancing<Rules extends Game = Game> {
  /** What a game's length is counted in, in the singular. */
  readonly lengthUnit: string;
  lengthOf(game: Rules, state: ReturnType<Rules['start']>): number;
}
