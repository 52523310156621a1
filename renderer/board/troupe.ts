import Konva from 'konva';
import { areNeighbours, type Grid, neighbourOf } from '../../engine/core/grid';
import type { Animator } from './animator';
import { Figure, type Leg, type Stance } from './figure';
import { contains, distanceBetween, middleOf, polar } from './geometry';
import { cellUnder, centreOf } from './layout';
import type { Bounds, Piece, Point } from './scene';
import type { Stamps } from './stamps';

/** Milliseconds for which a dropped piece stays put, in case the game answers with a hop. */
const DROP_GRACE = 200;

interface Member {
  figure: Figure;
  /** The cell that it is shown on. After a hop, this is ahead of the scene. */
  cell: number;
  /** Set while a hop, a lunge or the pointer decides where it is. */
  errand?: { kind: 'motion' | 'carried' | 'dropped' };
}

/** All of the figures: keeps them in step with the scene's pieces, and sends them on errands. */
export class Troupe {
  readonly group = new Konva.Group();
  private readonly members = new Map<string, Member>();

  constructor(
    public grid: Grid,
    private readonly animator: Animator,
    private readonly stamps: Stamps,
  ) {}

  show(pieces: Piece[]): void {
    const present = new Set(pieces.map((piece) => piece.id));
    for (const [id, { figure }] of this.members) {
      if (present.has(id)) continue;
      figure.vanish();
      this.members.delete(id);
    }
    const taken = new Set(pieces.map(({ cell }) => cell));
    for (const given of pieces) {
      const { cell, facing } = given;
      const isHemmedIn = facing !== undefined && taken.has(neighbourOf(this.grid, cell, facing));
      const piece = isHemmedIn ? { ...given, isHemmedIn } : given;
      const member = this.members.get(piece.id);
      if (member) this.update(member, piece);
      else this.admit(piece);
    }
    this.arrange();
  }

  isStoodOn(cell: number): boolean {
    return [...this.members.values()].some((member) => member.cell === cell && !member.errand);
  }

  /** The id of the piece that a press at this point would pick up. */
  draggableAt(point: Point): string | undefined {
    const cell = cellUnder(this.grid, point);
    return [...this.members.values()]
      .filter((member) => member.cell === cell && member.figure.piece.draggable)
      .map((member) => member.figure)
      .sort((a, b) => distanceBetween(a.position, point) - distanceBetween(b.position, point))
      .at(0)?.piece.id;
  }

  carry(id: string, point: Point): void {
    const member = this.members.get(id);
    if (!member) return;
    member.errand = { kind: 'carried' };
    member.figure.carryTo(point);
  }

  release(id: string): void {
    const member = this.members.get(id);
    if (member) void this.send(member, 'dropped', new Promise((resolve) => setTimeout(resolve, DROP_GRACE)));
  }

  async hop(id: string, cells: number[], onFoot = false): Promise<void> {
    const member = this.members.get(id);
    if (!member || cells.length === 0) return;
    const legs = this.legsOf(member, cells).map(({ to, leap }) => ({ to, leap: leap && !onFoot }));
    member.cell = cells[cells.length - 1];
    if (legs.length > 0) await this.send(member, 'motion', member.figure.hop(legs));
  }

  async lunge(id: string, cell: number): Promise<void> {
    const member = this.members.get(id);
    if (!member) return;
    await this.send(member, 'motion', member.figure.lunge(this.stanceOf(member), centreOf(this.grid, cell)));
  }

  /** Those in an area ride on it as it turns. */
  swing(area: Bounds, duration: number, angleLeft: (progress: number) => number): void {
    for (const member of this.membersIn(area)) {
      const over = member.figure.swing(this.stanceOf(member), middleOf(area), duration, angleLeft);
      void this.send(member, 'motion', over);
    }
  }

  standingIn(area: Bounds): { piece: Piece; stance: Stance }[] {
    return this.membersIn(area).map((member) => ({
      piece: member.figure.piece,
      stance: this.stanceOf(member),
    }));
  }

  settle(): void {
    for (const member of this.members.values()) member.cell = member.figure.piece.cell;
    this.arrange();
  }

  private membersIn(area: Bounds): Member[] {
    return [...this.members.values()].filter(({ cell }) => contains(area, centreOf(this.grid, cell)));
  }

  private admit(piece: Piece): void {
    const figure = new Figure(
      piece,
      { ...centreOf(this.grid, piece.cell), size: 1 },
      this.animator,
      this.stamps,
    );
    this.members.set(piece.id, { figure, cell: piece.cell });
    this.group.add(figure.node);
    figure.appear();
  }

  private update(member: Member, piece: Piece): void {
    if (piece.cell !== member.figure.piece.cell) {
      member.cell = piece.cell;
      if (member.errand?.kind === 'dropped') member.errand = undefined;
    }
    member.figure.piece = piece;
  }

  private legsOf({ figure, errand }: Member, cells: number[]): Leg[] {
    // The player's hand has made the journey already.
    if (errand?.kind === 'dropped')
      return [{ to: centreOf(this.grid, cells[cells.length - 1]), leap: false }];
    const stops = [cellUnder(this.grid, figure.position), ...cells];
    return cells.flatMap((cell, index) =>
      cell === stops[index]
        ? []
        : [{ to: centreOf(this.grid, cell), leap: !areNeighbours(this.grid, stops[index], cell) }],
    );
  }

  private async send(member: Member, kind: 'motion' | 'dropped', over: Promise<void>): Promise<void> {
    const errand = { kind };
    member.errand = errand;
    await over;
    if (member.errand !== errand) return;
    member.errand = undefined;
    this.arrange();
  }

  private arrange(): void {
    for (const member of this.members.values()) {
      if (!member.errand) member.figure.glideTo(this.stanceOf(member));
    }
    this.group.getLayer()?.batchDraw();
  }

  private stanceOf(member: Member): Stance {
    const centre = centreOf(this.grid, member.cell);
    const sharing = [...this.members.values()].filter((other) => other.cell === member.cell);
    if (sharing.length < 2) return { ...centre, size: 1 };
    const offset = polar(0.42 + sharing.indexOf(member) / sharing.length, 27);
    return { x: centre.x + offset.x, y: centre.y + offset.y, size: sharing.length === 2 ? 0.76 : 0.6 };
  }
}
