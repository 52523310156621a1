// Moments at which powers act. The opponents have no dice unless a scene needs them to move.
import type { Effect } from '../../generated/expedition';
import { gifted, type Sketch } from './episodes';
import { trial, type Trial } from './trial';

const still = (sketch: Sketch): Sketch => ({
  ...sketch,
  wolf: { dice: 0, ...sketch.wolf },
  ogre: { dice: 0, ...sketch.ogre },
});

const and = (placing?: string): string => (placing ? `, ${placing}` : '');

/** Ann, on d1, has been picked to move with a 2. */
export function annSetsOut(sketch: Sketch, placing?: string): Trial {
  return trial(still(sketch), `move ann d1${and(placing)}`).play('2, champion ann');
}

/** The same, and these effects have acted. */
export function annCasts(effects: Effect | Effect[], placing?: string, sketch: Sketch = {}): Trial {
  return annSetsOut({ ...sketch, ann: gifted('movement-roll', effects) }, placing);
}

/** Ann, on d1, has stepped onto the wolf on f1. */
export function annAttacks(sketch: Sketch, placing?: string): Trial {
  return annSetsOut(sketch, `move wolf f1${and(placing)}`).play('move 2 f1');
}

/** The wolf, on h1, is about to roll its die. Ann is on d1, so a 4 attacks her. */
export function wolfRolls(sketch: Sketch, placing?: string): Trial {
  return trial(sketch, `move ann d1, move wolf h1${and(placing)}`).wait();
}

/** The ids of the powers that acted in the latest stretch of play. */
export function powersUsed(game: Trial): string[] {
  return game.eventsOf('used').map(({ power }) => power);
}
