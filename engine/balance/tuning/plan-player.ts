// Plays the games of a tuning, and none of them twice.
import { lookUpFrom, rulesetOf } from '../../episodes';
import type { BotSeating } from '../../bots/bots';
import { inBatches, type Shift, Stopped } from '../crew';
import type { Batch, Trial } from '../playing';
import type { Results } from '../results';
import { withEdits } from './edits';
import { keyOf, type Plan } from './plans';
import type { Subject } from './tunable';

/** The results of each plan's first games. It holds for as long as the subject and its bots stay as they are. */
export type Memory = Map<string, Results>;

export const memoryKey = (plan: Plan, seed: number): string => `${seed} ${keyOf(plan)}`;

/** Plays batches as one queue, so that many small ones keep every worker busy. Throws `Stopped` after a stop. */
async function playAll(
  batches: readonly Batch[],
  shift: Shift,
  onPlayed: (games: number) => void,
): Promise<Results[]> {
  const results = batches.map(({ first, end }) => new Int32Array(end - first));
  const games = results.reduce((sum, { length }) => sum + length, 0);
  await inBatches(games, shift, async (from, to) => {
    let offset = 0;
    for (const [index, { trial, first, end }] of batches.entries()) {
      const [low, high] = [Math.max(0, from - offset), Math.min(end - first, to - offset)];
      offset += end - first;
      if (low >= high) continue;
      results[index].set(
        await shift.crew.work('results', { trial, first: first + low, end: first + high }),
        low,
      );
      onPlayed(high - low);
    }
  });
  if (shift.signal?.aborted) throw new Stopped();
  return results;
}

export class PlanPlayer {
  /** Remembered games count too, so that a search takes the same course with a memory as without. */
  games = 0;
  /** Without those. */
  played = 0;
  private readonly counted = new Map<string, number>();

  constructor(
    private readonly subject: Subject & { bots: BotSeating },
    private readonly shift: Shift,
    private readonly memory: Memory,
    private readonly onPlayed: () => void,
  ) {}

  /** For each plan, the results of the first `games` games. */
  async play(plans: readonly Plan[], games: number, seed = this.subject.setup.seed): Promise<Results[]> {
    const keys = plans.map((plan) => memoryKey(plan, seed));
    const known = keys.map((key) => this.memory.get(key)?.subarray(0, games) ?? new Int32Array());
    for (const [index, key] of keys.entries()) {
      this.games += known[index].length - (this.counted.get(key) ?? 0);
      this.counted.set(key, games);
    }
    this.onPlayed();

    const batches = plans.map((plan, index) => ({
      trial: this.trialOf(plan, seed),
      first: known[index].length,
      end: games,
    }));
    const news = await playAll(batches, this.shift, (played) => {
      this.games += played;
      this.played += played;
      this.onPlayed();
    });
    return keys.map((key, index) => {
      const results = Int32Array.of(...known[index], ...news[index]);
      if (news[index].length > 0) this.memory.set(key, results);
      return results;
    });
  }

  private trialOf(plan: Plan, seed: number): Trial {
    const { library, bots } = this.subject;
    const episode = withEdits(this.subject.episode, plan);
    const setup = { ...this.subject.setup, seed };
    return { content: rulesetOf(episode).contentFor(setup, lookUpFrom(episode, library)), setup, bots };
  }
}
