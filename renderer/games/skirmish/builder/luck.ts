import { Random } from '../../../../engine/core/random';
import { freshSeed } from '../../../play/setup/seed';

/** For what is drawn before a game, and need not come out the same again. */
export const freshLuck = (): Random => Random.seeded(Number(freshSeed()), Date.now() % 2 ** 31);
