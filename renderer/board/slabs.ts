import Konva from 'konva';
import { type Animator, easeInOut, type Motion } from './animator';
import { box, type Context, drawAt, fill, oval } from './art/brush';
import { drawPiece } from './art/tokens';
import type { Camera } from './camera';
import { middleOf, QUARTER_TURN, turnedAbout } from './geometry';
import { centreOf } from './layout';
import { type Bounds, CELL_SIZE, type ForeseenTurn, type Terrain } from './scene';
import type { Troupe } from './troupe';

/** In milliseconds. A preview waits, so that a pointer on its way elsewhere does not set it off. */
const TIMES = { turn: 460, flip: 440, wait: 140, preview: 320 };
const BED = '#0d0907';

interface Slab {
  area: Bounds;
  picture: HTMLCanvasElement;
  angle: number;
  /** Of its width, while it turns over. */
  share: number;
}

function drawSlab(context: Context, { area, picture, angle, share }: Slab): void {
  const { x, y, width, height } = area;
  fill(context, box(x, y, width, height), BED);
  drawAt(context, middleOf(area), () => {
    context.rotate(angle);
    context.scale(share, 1 + (1 - share) * 0.08);
    context.drawImage(picture, -width / 2, -height / 2, width, height);
  });
}

/** Parts of the terrain that come loose for a moment: to turn, to turn over, or to show how they would turn. */
export class Slabs {
  readonly belowPieces = new Konva.Group();
  readonly abovePieces = new Konva.Shape({ sceneFunc: (context) => this.drawPreview(context._context) });
  private preview?: { turn: ForeseenTurn; slab?: Slab; motion?: Motion };

  constructor(
    private terrain: Terrain,
    private readonly troupe: Troupe,
    private readonly camera: Camera,
    private readonly animator: Animator,
  ) {}

  show(terrain: Terrain, turn: ForeseenTurn | undefined): void {
    if (terrain === this.terrain && JSON.stringify(turn) === JSON.stringify(this.preview?.turn)) return;
    this.terrain = terrain;
    this.preview?.motion?.cancel();
    const preview: Slabs['preview'] = (this.preview = turn && { turn });
    this.abovePieces.getLayer()?.batchDraw();
    if (!preview) return;
    preview.motion = this.animator.play(TIMES.wait + TIMES.preview, (progress) => {
      const share = (progress * (TIMES.wait + TIMES.preview) - TIMES.wait) / TIMES.preview;
      if (share < 0) return;
      preview.slab ??= this.slabOf(terrain, preview.turn.area);
      preview.slab.angle = easeInOut(share) * preview.turn.quarters * QUARTER_TURN;
      this.abovePieces.getLayer()?.batchDraw();
    });
  }

  turn(area: Bounds, quarters: number): Promise<void> {
    const slab = this.slabOf(this.terrain, area);
    const angleLeft = (progress: number): number => (1 - easeInOut(progress)) * quarters * QUARTER_TURN;
    this.troupe.swing(area, TIMES.turn, angleLeft);
    return this.animate(TIMES.turn, (progress) => ({ ...slab, angle: -angleLeft(progress) }));
  }

  flip(area: Bounds, earlier: Terrain): Promise<void> {
    const [back, face] = [earlier, this.terrain].map((terrain) => this.slabOf(terrain, area));
    return this.animate(TIMES.flip, (progress) => ({
      ...(progress < 0.5 ? back : face),
      share: Math.abs(Math.cos(progress * Math.PI)),
    }));
  }

  private animate(duration: number, slabAt: (progress: number) => Slab): Promise<void> {
    let slab = slabAt(0);
    const shape = new Konva.Shape({ sceneFunc: (context) => drawSlab(context._context, slab) });
    this.belowPieces.add(shape);
    return this.animator.play(duration, (progress) => {
      slab = slabAt(progress);
      this.belowPieces.getLayer()?.batchDraw();
      if (progress === 1) shape.destroy();
    }).over;
  }

  private slabOf(terrain: Terrain, area: Bounds): Slab {
    const picture = document.createElement('canvas');
    const resolution = this.camera.scale * devicePixelRatio;
    picture.width = Math.ceil(area.width * resolution);
    picture.height = Math.ceil(area.height * resolution);
    const context = picture.getContext('2d')!;
    context.scale(picture.width / area.width, picture.height / area.height);
    context.translate(-area.x, -area.y);
    terrain.paint(context, area);
    return { area, picture, angle: 0, share: 1 };
  }

  private drawPreview(context: Context): void {
    if (!this.preview?.slab) return;
    const { slab, turn } = this.preview;
    if (turn.spares !== undefined) {
      const { x, y } = centreOf(this.terrain.grid, turn.spares);
      const { bounds } = this.terrain;
      const rest = box(bounds.x, bounds.y, bounds.width, bounds.height);
      rest.addPath(oval(x, y, CELL_SIZE * 0.46));
      context.clip(rest, 'evenodd');
    }
    drawSlab(context, slab);
    for (const { piece, stance } of this.troupe.standingIn(slab.area)) {
      drawAt(context, turnedAbout(middleOf(slab.area), stance, slab.angle), () => {
        context.scale(stance.size, stance.size);
        drawPiece(context, { ...piece, glow: undefined }, 0);
      });
    }
  }
}
