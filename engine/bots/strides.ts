// Steps round a circle of 2³² that fill it evenly, each in its own way (a Kronecker sequence).

const STRIDES = 256;
const strides: number[] = [];

/** A step close to a half, a third or the like would keep coming back to the same few places. */
function spreadsSoon(turn: number): boolean {
  return [1, 2, 3, 4, 5].every((steps) => Math.abs(steps * turn - Math.round(steps * turn)) * steps > 0.15);
}

/** The roots of different primes never fall into step with each other. */
function findStrides(): void {
  const primes: number[] = [];
  for (let number = 2; strides.length < STRIDES; number++) {
    if (primes.some((prime) => number % prime === 0)) continue;
    primes.push(number);
    const turn = Math.sqrt(number) % 1;
    if (spreadsSoon(turn)) strides.push(Math.floor(turn * 2 ** 32));
  }
}

export function strideOf(index: number): number {
  if (strides.length === 0) findStrides();
  return strides[index % STRIDES];
}
