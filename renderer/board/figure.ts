import Konva from 'konva';
import { sum } from '../../engine/core/numbers';
import { easeOut, overshoot, type Animator, type Motion } from './animator';
import { drawPiece, PIECE_REACH } from './art/tokens';
import { between, distanceBetween, lerp, turnedAbout } from './geometry';
import type { Piece, Point } from './scene';
import type { Stamps } from './stamps';

const CARRY_LIFT = 8;
/** In milliseconds. */
const TIMES = { appear: 240, vanish: 260, glide: 180, leg: 150, leap: 300, longestHop: 460, lunge: 280 };

/** Where a figure stands, and how large: those that share a cell make room for each other. */
export interface Stance extends Point {
  size: number;
}

export interface Leg {
  to: Point;
  leap: boolean;
}

/** One piece on the stage, and the ways in which it can move. A new move takes over from the one before. */
export class Figure {
  readonly node = new Konva.Shape({ sceneFunc: (context) => this.draw(context._context) });
  private lift = 0;
  private growth = 1;
  private move?: Motion;

  constructor(
    public piece: Piece,
    private stance: Stance,
    private readonly animator: Animator,
    private readonly stamps: Stamps,
  ) {
    this.pose(stance, 0);
  }

  get position(): Point {
    return this.stance;
  }

  appear(): void {
    this.animator.play(TIMES.appear, (progress) => {
      this.growth = lerp(0.3, 1, overshoot(progress));
      this.node.opacity(Math.min(1, progress * 3));
    });
  }

  vanish(): void {
    this.animator.play(TIMES.vanish, (progress) => {
      this.growth = 1 - 0.3 * progress;
      this.node.opacity(1 - progress);
      if (progress === 1) this.node.remove();
    });
  }

  carryTo(point: Point): void {
    this.move?.cancel();
    this.node.moveToTop();
    // The shadow goes below the pointer, so that the raised piece itself is under it.
    this.pose({ x: point.x, y: point.y + CARRY_LIFT, size: 1 }, CARRY_LIFT);
  }

  glideTo(goal: Stance): void {
    const { stance: start, lift } = this;
    if (distanceBetween(start, goal) === 0 && start.size === goal.size && lift === 0)
      return this.move?.cancel();
    void this.begin(TIMES.glide, (progress) => {
      const share = easeOut(progress);
      this.pose(
        { ...between(start, goal, share), size: lerp(start.size, goal.size, share) },
        lift * (1 - share),
      );
    });
  }

  hop(legs: Leg[]): Promise<void> {
    const stops = [this.position, ...legs.map((leg) => leg.to)];
    const times = legs.map((leg) => (leg.leap ? TIMES.leap : TIMES.leg));
    const total = sum(times);
    this.node.moveToTop();
    return this.begin(Math.min(total, TIMES.longestHop), (progress) => {
      let index = 0;
      let elapsed = progress * total;
      while (index < legs.length - 1 && elapsed > times[index]) elapsed -= times[index++];
      const share = elapsed / times[index];
      const arc = 4 * share * (1 - share) * (legs[index].leap ? 75 : 20);
      this.pose({ ...between(stops[index], stops[index + 1], share), size: 1 }, arc);
    });
  }

  lunge(home: Stance, target: Point): Promise<void> {
    const reach = Math.min(0.7, 65 / Math.max(1, distanceBetween(home, target)));
    this.node.moveToTop();
    return this.begin(TIMES.lunge, (progress) => {
      const thrust = progress < 0.35 ? (progress / 0.35) ** 2 : 1 - easeOut((progress - 0.35) / 0.65);
      this.pose({ ...between(home, target, thrust * reach), size: home.size }, thrust * 10);
    });
  }

  /** Comes to its stance along an arc, as `angleLeft` falls to 0. */
  swing(
    home: Stance,
    pivot: Point,
    duration: number,
    angleLeft: (progress: number) => number,
  ): Promise<void> {
    return this.begin(duration, (progress) =>
      this.pose({ ...turnedAbout(pivot, home, -angleLeft(progress)), size: home.size }, 0),
    );
  }

  private begin(duration: number, step: (progress: number) => void): Promise<void> {
    this.move?.cancel();
    this.move = this.animator.play(duration, step);
    return this.move.over;
  }

  private pose(stance: Stance, lift: number): void {
    this.stance = stance;
    this.lift = lift;
    this.node.position({ x: stance.x, y: stance.y });
    this.node.getLayer()?.batchDraw();
  }

  private draw(context: CanvasRenderingContext2D): void {
    const size = this.stance.size * this.growth;
    context.scale(size, size);
    // In motion, it never looks the same twice.
    if (this.lift > 0 || this.growth !== 1) return drawPiece(context, this.piece, this.lift);
    const { id, cell, draggable, ...look } = this.piece;
    this.stamps.press(context, look, PIECE_REACH, (stamp) => drawPiece(stamp, this.piece, 0));
  }
}
