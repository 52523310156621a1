// Saves of earlier versions. These work on plain JSON, so that they never change with the game's own types.
import type { StateMigrations } from '../core/reading/migrating';

export const STATE_MIGRATIONS: StateMigrations = {
  // A die is written “die 7”, as in Expedition, where it was “roll 7”.
  2(save) {
    for (const entry of save.history as { action?: string }[])
      entry.action &&= entry.action.replace(/^roll /, 'die ');
  },
};
