import { Random } from '../../core/random';
import { Crew } from '../crew';
import type { Batch, Trial } from '../playing';

/** Plays no game, but wins with a chance that the test knows. The luck of each game follows its seed and number. */
export function formulaCrew(
  size: number,
  chanceOf: (trial: Trial) => number,
): { crew: Crew; asked: Batch[] } {
  const asked: Batch[] = [];
  const work = async ({ input }: { input: unknown }): Promise<Uint8Array> => {
    const { trial, first, end } = input as Batch;
    asked.push(input as Batch);
    const tickets = 10_000 * chanceOf(trial);
    return Uint8Array.from({ length: end - first }, (_, index) =>
      Number(Random.seeded(trial.setup.seed, first + index).below(10_000) < tickets),
    );
  };
  return { crew: new Crew(size, () => ({ work, dismiss: () => {} })), asked };
}
