import type { Context } from '../../../board/art/brush';
import { paintFloor, paintPillars, paintWall } from '../../../board/art/hall/masonry';
import { paintPoster } from '../../../board/art/hall/poster';
import { paintBattlegroups, paintHoard } from './fighters';
import { paintBanners, paintDaylight, paintVaults } from './vaults';

const LAYERS = [
  paintWall,
  paintVaults,
  paintFloor,
  paintBanners,
  paintDaylight,
  paintHoard,
  paintPillars,
  paintBattlegroups,
];

/** A poster of two battlegroups that meet over a hoard. It fills the rectangle from (0, 0), whatever its shape. */
export function paintCover(context: Context, width: number, height: number, seed: string): void {
  paintPoster(context, width, height, { seed, light: { glow: '#ffd98a' }, layers: LAYERS });
}
