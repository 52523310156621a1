// What the editor's overlays show. Each answer holds for a map that is not finished.
import type { MapContent } from '../../../generated/expedition';
import { type Board, buildBoard } from '../../map/board';
import { cutOffTiles } from '../../checks/maps';
import { JUMP_DISTANCE, measure, UNREACHABLE } from '../../map/distances';
import { landingsOn, type Step } from '../../map/routes';
import { tidied } from './draft';

export interface Way {
  steps: number;
  jumps: number;
}

export class Survey {
  readonly board: Board;
  /** Where a die can land from a tile, or from the outpost. */
  readonly landings: (from: number, die: number) => readonly Step[];
  private readonly map: MapContent;

  constructor(draft: MapContent) {
    this.map = tidied(draft);
    this.board = buildBoard(this.map);
    this.landings = landingsOn(this.board);
  }

  /** The tiles that no champion can come to. */
  cutOff(): number[] {
    return cutOffTiles(this.map, this.board);
  }

  /** For each tile that has one, the way to the nearest target, as the rules measure it. */
  waysToTarget(): Map<number, Way> {
    const { board } = this;
    const field = measure(board, board.targets);
    const tiles = board.tiles
      .filter((tile) => field[tile] !== UNREACHABLE)
      .sort((a, b) => field[a] - field[b]);
    const ways = new Map<number, Way>();
    // A long walk is as far as a jump, so the jumps are counted along the way and not read off the distance.
    for (const tile of tiles) {
      const walked = board.neighbours[tile].find((next) => field[next] === field[tile] - 1);
      const jumped = board.jumps[tile].find(({ to }) => field[to] === field[tile] - JUMP_DISTANCE)?.to;
      const onward = ways.get(walked ?? jumped ?? tile);
      if (!onward) ways.set(tile, { steps: 0, jumps: 0 });
      else if (walked === undefined) ways.set(tile, { ...onward, jumps: onward.jumps + 1 });
      else ways.set(tile, { ...onward, steps: onward.steps + 1 });
    }
    return ways;
  }
}
