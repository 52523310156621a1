// A position as one seat weighs it. All worth is in victory points.
import { has } from '../content/cards';
import { NONE } from '../rooms/board';
import type { Play } from '../rules/play';
import { killPoints, scoreOf } from '../rules/scoring';
import { isFigure, isWounded } from '../rules/tokens';
import { NOBODY, type State, type Token } from '../state';
import { arePartners, type Table } from '../table';
import { type Ambition, ambitionOf } from './ambitions';
import type { Kit } from './kits';
import type { Lore, OddsTable } from './lore';
import { TASTES } from './tastes';
import type { Atlas, Chart } from './ways/atlas';

/** After so many rounds with nothing revealed, killed or scored, a bot has no fear left. */
const PATIENCE = 6;
/** A wounded character that heals itself is lost only this much. */
const REGENERATING = 0.3;
/** What reaching the target adds to the points that do it. */
const VICTORY = 1.5;

/** A character that nobody carries, or what it would be with another load. */
export class Figure {
  readonly kit: Kit;
  private aim: Ambition | undefined = undefined;
  private map: Chart | undefined = undefined;
  private way: readonly number[] | null | undefined = undefined;

  constructor(
    readonly outlook: Outlook,
    readonly token: Token,
    readonly load: Token[],
  ) {
    this.kit = outlook.lore.kitOf(outlook, token, load);
  }

  get ambition(): Ambition {
    return (this.aim ??= ambitionOf(this.outlook, this.token.owner, this.kit));
  }

  get chart(): Chart {
    return (this.map ??= this.outlook.atlas.chartOf(this.kit.gait));
  }

  /** To its goal, by cell. */
  get road(): readonly number[] | null {
    if (this.way !== undefined) return this.way;
    const { lore, atlas } = this.outlook;
    const { goal } = this.ambition;
    return (this.way = goal && lore.roadTo(goal, atlas, this.chart));
  }

  /** To its owner, if it stood unwounded on a cell. */
  worthAt(cell: number): number {
    const { road, kit } = this;
    if (!road) return kit.presence;
    return kit.presence + (this.ambition.prize - kit.presence) * this.outlook.lore.hopes[road[cell]];
  }

  withLoad(load: Token[]): Figure {
    return new Figure(this.outlook, this.token, load);
  }
}

export class Outlook implements Play {
  readonly table: Table;
  readonly atlas: Atlas;
  readonly figures: Figure[] = [];
  /** From 1 down to 0, as a game drags on. It weighs risks, and the harm done to others. */
  readonly care: number;
  private summed?: number;
  private readonly weights: number[];
  private readonly odds: OddsTable[] = [];

  constructor(
    readonly lore: Lore,
    readonly state: State,
    readonly seat: number,
    care?: number,
  ) {
    const { table } = lore;
    this.table = table;
    this.atlas = lore.atlasOf(state);
    const carried = state.tokens.filter(({ holder }) => holder !== NONE);
    for (const token of state.tokens) {
      if (!isFigure(this, token)) continue;
      const load = carried.filter(({ holder }) => holder === token.index);
      this.figures.push(new Figure(this, token, load));
    }
    const quiet = (state.round - state.stirredIn - 1) / PATIENCE;
    const late = (3 * state.round) / table.rules.roundLimit - 1;
    this.care = care ?? Math.min(1, Math.max(0, 1 - Math.max(quiet, late)));
    const rivals = table.rules.runners ? 1 : table.seats.length - 1;
    const rivalry = (TASTES.spite * (0.3 + 0.7 * this.care)) / rivals;
    this.weights = table.seats.map((_, other) => (arePartners(table, seat, other) ? 1 : -rivalry));
  }

  /** The same seat's outlook on another position, by the same measure. */
  on(state: State): Outlook {
    return new Outlook(this.lore, state, this.seat, this.care);
  }

  isFoe(owner: number): boolean {
    return !arePartners(this.table, this.seat, owner);
  }

  figureOf({ index }: Token): Figure {
    return this.figures.find(({ token }) => token.index === index)!;
  }

  /** What a point of a seat's prospects means to this one. */
  weightOf(owner: number): number {
    return owner === NOBODY ? 0 : this.weights[owner];
  }

  oddsBetween(attacker: number, defender: number, foresees: boolean): OddsTable {
    const index = 2 * (attacker * (this.weights.length + 1) + defender + 1) + Number(foresees);
    return (this.odds[index] ??= this.lore.oddsBetween(this, attacker, defender, foresees));
  }

  /** What it is worth to this seat to score so many points now. */
  gainOf(points: number): number {
    const score = scoreOf(this, this.seat);
    return score + Math.floor(points) >= this.table.target && !this.state.decisive
      ? points + VICTORY
      : points;
  }

  /** What a character's death is worth to this seat, if it has a hand in it. */
  deathOf(token: Token): number {
    if (this.table.seats[token.owner]?.role === 'blocker') return 0;
    const points = killPoints(this, token);
    return this.isFoe(token.owner) ? points : -points;
  }

  woundOf(token: Token): number {
    const heals = has(this.table.cards[token.card].traits, 'regenerate');
    return this.deathOf(token) * TASTES.wound * (heals ? REGENERATING : 1);
  }

  /** What a character is worth to this seat as things stand. */
  valueOf(figure: Figure, cell = figure.token.at): number {
    const { token } = figure;
    return isWounded(token) ? this.woundOf(token) : this.weightOf(token.owner) * figure.worthAt(cell);
  }

  /** What it is worth to a character that it could turn rooms from a cell. */
  leverageAt(cell: number): number {
    return this.atlas.dungeon.terrain[cell] === 'gear' ? TASTES.gear * this.care : 0;
  }

  /** What a character's defeat in combat changes for this seat. */
  defeatOf(figure: Figure, cell = figure.token.at, isSlain = false): number {
    const { token, load } = figure;
    const dies = isSlain || isWounded(token) || token.owner === NOBODY;
    const death = this.deathOf(token);
    let change = dies ? (death > 0 ? this.gainOf(death) : death) : this.woundOf(token);
    for (const held of load) if (isWounded(held)) change += this.deathOf(held) - this.woundOf(held);
    return change - this.valueOf(figure, cell);
  }

  /** The whole position: the scores and all characters. */
  get standing(): number {
    return (this.summed ??= this.sum());
  }

  private sum(): number {
    const { table, state } = this;
    let standing = 0;
    for (let seat = 0; seat < table.seats.length; seat++) {
      const weight = this.isFoe(seat) ? (table.rules.runners ? -1 : -1 / (table.seats.length - 1)) : 1;
      standing += weight * state.hands[seat].points;
    }
    for (const figure of this.figures) {
      standing += this.valueOf(figure);
      for (const held of figure.load) if (isWounded(held)) standing += this.woundOf(held);
    }
    return standing;
  }
}
