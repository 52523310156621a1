// Brings what an earlier app stored up to date, in memory and a version at a time, before any schema sees it.
import { FORMAT } from '../limits';
import { MIGRATIONS } from './migrations';
import { error, pointer, type Problem } from '../problems';
import type { Ruleset } from '../ruleset';
import { isRecord, newerFormat } from '../schema';

/** A pack has no format of its own: it has its episode's. */
export type FileKind = 'episode' | 'save' | 'roster' | 'settings' | 'print' | 'recovery';

/** Changes a copy of a file in place. The file has not been checked, and may be a draft. */
export type Migration = (file: Record<string, unknown>) => void;

/** By the format that they lead to. A kind that is left out changes only its number. */
export type FormatMigrations = Readonly<Record<number, Partial<Record<FileKind, Migration>>>>;

/** Of a whole save, by the version of the state that they lead to. */
export type StateMigrations = Readonly<Record<number, Migration>>;

/** With a refusal, the data is of no use. */
export interface Migrated {
  data: unknown;
  refusal?: Problem;
}

type RulesetFinder = (id: unknown) => Ruleset | undefined;

/** Counts `field` up to `newest`. A version that never existed is left for the schema to refuse. */
function climb(
  data: unknown,
  field: string,
  newest: number,
  stepTo: (version: number) => Migration | undefined,
): Migrated {
  if (!isRecord(data)) return { data };
  const oldest = data[field];
  if (typeof oldest !== 'number' || oldest >= newest || !stepTo(oldest + 1)) return { data };
  const file: Record<string, unknown> = JSON.parse(JSON.stringify(data));
  try {
    for (let version = oldest + 1; version <= newest; version++) {
      stepTo(version)!(file);
      file[field] = version;
    }
    return { data: file };
  } catch {
    const message =
      'This is from an earlier Portal Tales and cannot be brought up to date: a part of it is missing or of the wrong kind.';
    return { data, refusal: error('older-format', pointer('', field), message) };
  }
}

/**
 * Every reader starts here. At each format the shared migration goes first, and then the game's own.
 * Data that is up to date comes back as the very same value.
 */
export function migrate(kind: FileKind, data: unknown, rulesetNamed?: RulesetFinder): Migrated {
  const refusal = newerFormat(data);
  if (refusal) return { data, refusal };
  return climb(data, 'format', FORMAT, (format) => {
    if (!MIGRATIONS[format]) return undefined;
    return (file) => {
      MIGRATIONS[format][kind]?.(file);
      rulesetNamed?.(file.ruleset)?.migrations?.[format]?.[kind]?.(file);
    };
  });
}

/** A save has a format, so has each episode in it, and its state has a version of the game's own. */
export function migrateSave(data: unknown, rulesetNamed: RulesetFinder): Migrated {
  const { data: save, refusal } = migrate('save', data, rulesetNamed);
  if (refusal) return { data, refusal };
  if (!isRecord(save) || !Array.isArray(save.content)) return { data: save };

  const content: unknown[] = [];
  for (const [index, stored] of save.content.entries()) {
    const { data: episode, refusal } = migrate('episode', stored, rulesetNamed);
    if (refusal) return { data, refusal: { ...refusal, path: pointer('/content', index) + refusal.path } };
    content.push(episode);
  }
  const { stateVersion = 1, stateMigrations } = rulesetNamed(save.ruleset) ?? {};
  return climb({ ...save, content }, 'stateVersion', stateVersion, (version) => stateMigrations?.[version]);
}
