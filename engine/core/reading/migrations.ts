// What each format changed in the files that all games share. docs/reference/compatibility.md says how to add to it.
import type { FormatMigrations } from './migrating';

/** Every format after the first has an entry, even if it is empty. */
export const MIGRATIONS: FormatMigrations = {};
