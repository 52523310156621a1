import { Random } from '../../engine/core/random';
import type { Series } from '../support/series';
import { csv, tiled, xlsx } from './imported';
import { episode, pack, roster, save } from './stored';
import { written } from './written';

export const READERS: Series[] = Object.entries({
  episode,
  save,
  pack,
  roster,
  csv,
  xlsx,
  tiled,
  written,
}).map(([name, read]) => ({ name, count: 10_000, run: (number) => read(Random.seeded(number)) }));
