import { MAX_SEED } from '../../../engine/core/random';

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

/** Why a typed seed will not do, or null. */
export function seedFault(seed: string): string | null {
  const isGood = /^\d+$/.test(seed.trim()) && Number(seed) <= MAX_SEED;
  return isGood ? null : `The seed must be a whole number from 0 to ${MAX_SEED}.`;
}
