// What each square is worth to one character as a place to end its activation.
import { clamp, sum } from '../../../core/numbers';
import { distance } from '../../map/geometry';
import { statOf } from '../../rules/stats';
import { gateAt } from '../../rules/terrain';
import { NONE, type Piece } from '../../state';
import type { Outlook } from '../outlook';
import { PERIL } from '../tastes';
import type { Road } from '../ways/ways';
import { fullWorth, lossesOf, manaPrice } from '../worth/prices';
import { majorWorth } from '../worth/stakes';
import { type Duty, dutiesOf, promiseOf } from './duties';

interface Foe {
  readonly piece: Piece;
  readonly road: Road;
  /** How strongly it draws the character. */
  readonly lure: number;
  /** The injuries that it could deal the character, from so far off and after a walk of so much. */
  readonly bite: number;
  readonly range: number;
  readonly walk: number;
  readonly shoots: boolean;
}

/** An enemy stops drawing a character at so many strides. */
const LURE_STRIDES = 5;
const METEOR_RADIUS = 3;
/** In squares. */
const AT_HAND = 2;
const USUAL_STRIDE = 8;

export class Survey {
  private readonly roads: readonly Road[];
  private readonly foes: readonly Foe[];
  private readonly activations: number;
  private readonly stride: number;
  private readonly lossBy: (injuries: number) => number;
  /** The injuries that would defeat it. */
  private readonly health: number;
  private readonly known: number[] = [];

  constructor(
    readonly outlook: Outlook,
    readonly piece: number,
    readonly duties: readonly Duty[] = dutiesOf(outlook, piece),
    /** It ignores the lure and the danger of enemies, to leave what a plan achieves. */
    isHeedless = false,
  ) {
    const { lore, state } = outlook;
    this.roads = duties.map(({ post }) => outlook.roadFor(piece, post.cells));
    this.foes = isHeedless ? [] : outlook.enemies.map((enemy) => this.foeOf(enemy));
    this.activations = outlook.activationsLeft(piece);
    this.stride = lore.dossiers[piece].stride;
    this.lossBy = lossesOf(outlook, piece);
    this.health = Math.max(1, statOf(outlook, piece, 'tuf') - state.pieces[piece].injuries);
  }

  worthOf(cell: number): number {
    if (cell === NONE) return 0;
    return (this.known[cell] ??= this.weigh(cell));
  }

  /** `detour` is added to every road. At the end of the game, each post that it stands on counts. */
  dutyAt(cell: number, detour = 0): number {
    let worth = 0;
    for (let nth = 0; nth < this.duties.length; nth++) {
      const promise = this.promiseAt(nth, cell, detour);
      worth = this.activations === 0 ? worth + promise : Math.max(worth, promise);
    }
    return worth;
  }

  chiefDutyAt(cell: number): Duty | undefined {
    const promises = this.duties.map((_, nth) => this.promiseAt(nth, cell, 0));
    const most = Math.max(...promises);
    return most > 0 ? this.duties[promises.indexOf(most)] : undefined;
  }

  /** For being near enemies who are worth fighting. */
  lureAt(cell: number): number {
    if (this.activations === 0 || this.foes.length === 0 || this.outlook.state.runner === this.piece)
      return 0;
    const near = Math.min(this.outlook.lore.dossiers[this.piece].range, 3);
    let [most, nearest] = [0, LURE_STRIDES * 2];
    for (const { road, lure } of this.foes) {
      const strides = Math.max(0, road[cell] - near) / this.stride;
      most = Math.max(most, lure * (1 - strides / LURE_STRIDES));
      nearest = Math.min(nearest, strides);
    }
    return most - nearest;
  }

  /** What it stands to lose before its next activation. */
  dangerAt(cell: number): number {
    const { table, state } = this.outlook;
    let injuries = 0;
    for (const foe of this.foes) if (foe.bite > 0) injuries += foe.bite * this.exposure(foe, cell);
    for (const { meteor } of state.sides)
      if (meteor && distance(table.board.grid, meteor.cell, cell) <= METEOR_RADIUS) injuries += 2;
    for (const abyss of state.abysses) if (distance(table.board.grid, abyss.cell, cell) <= 1) injuries += 2;
    if (injuries === 0) return 0;
    const share = Math.min(1, injuries / (this.health + 0.5));
    return this.lossBy(Infinity) * share * (0.5 + 0.5 * share);
  }

  private promiseAt(nth: number, cell: number, detour: number): number {
    const { post, worth } = this.duties[nth];
    return (
      worth * promiseOf(post, Math.max(0, this.roads[nth][cell] + detour) / this.stride, this.activations)
    );
  }

  private weigh(cell: number): number {
    const { outlook, piece } = this;
    const { state, ground } = outlook;
    const gate = state.gates.length > 0 ? gateAt(state, cell) : undefined;
    if (gate?.kind === 'exit' && state.runner === piece) return this.dutyAt(cell) + majorWorth(outlook);
    const spring = ground.terrain[cell] === 'spring' ? manaPrice(outlook, piece) : 0;
    const inTheWay = gate ? PERIL : 0;
    const caution = state.runner === piece ? outlook.tastes.runnersCaution : outlook.tastes.caution;
    return (
      this.dutyAt(cell) +
      this.lureAt(cell) -
      caution * this.dangerAt(cell) +
      spring -
      inTheWay -
      this.lonelinessAt(cell)
    );
  }

  /** Whoever strays from its friends is fought alone. */
  private lonelinessAt(cell: number): number {
    const { outlook } = this;
    if (outlook.tastes.cohesion === 0 || this.activations === 0 || this.foes.length === 0) return 0;
    const strides = outlook.friends
      .filter(({ index }) => index !== this.piece)
      .map(({ at }) => clamp((outlook.roadToCell(at)[cell] - AT_HAND) / USUAL_STRIDE, 0, 2));
    return (outlook.tastes.cohesion * sum(strides)) / Math.max(1, strides.length);
  }

  private foeOf(piece: Piece): Foe {
    const { outlook } = this;
    const { dossiers } = outlook.lore;
    const { bite, range, shoots } = dossiers[piece.index];
    return {
      piece,
      road: outlook.roadToCell(piece.at),
      lure: outlook.tastes.keenness * fullWorth(outlook, piece.index),
      bite: outlook.activationsLeft(piece.index) > 0 ? bite[this.piece] : 0,
      range,
      walk: outlook.table.members[piece.index].stats.move,
      shoots,
    };
  }

  /** From 0 to 1. An enemy that must move first has less Endurance left to strike with. */
  private exposure({ piece, road, range, walk, shoots }: Foe, cell: number): number {
    const gap = road[cell] - range;
    if (gap > 2 * walk) return 0;
    if (!shoots) return gap <= 0 ? 1 : gap <= walk ? 0.8 : 0.45;
    const cover = gap > 2 ? 'absolute' : this.outlook.ground.cover(piece.at, cell, 0);
    return cover === 'none' ? 1 : cover === 'partial' ? 0.8 : gap <= walk ? 0.6 : 0.3;
  }
}
