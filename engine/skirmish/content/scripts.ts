// A state names a list of effects by its place in the content, such as skills/parry/effects/0/success. That is a script.
import type { Effect } from '../../generated/skirmish';
import type { Profile } from './profile';
import { branchesOf } from './vocabulary';

export const NO_SCRIPT = '';

export class Scripts {
  private readonly lists = new Map<string, readonly Effect[]>();
  private readonly effects = new Map<string, Effect>();
  private readonly names = new Map<readonly Effect[] | Effect, string>();

  /** Of the characters in a game. */
  constructor(profiles: readonly Profile[]) {
    for (const { skills, traits, arms } of profiles) {
      const weapons = arms.map(({ weapon }) => weapon);
      const enchantments = arms.flatMap(({ enchantment }) => enchantment ?? []);
      for (const [table, rows] of Object.entries({ skills, traits, weapons, enchantments }))
        for (const row of rows) this.enter(row, `${table}/${row.id}`);
    }
  }

  list(script: string): readonly Effect[] | undefined {
    return this.lists.get(script);
  }

  effect(name: string): Effect | undefined {
    return this.effects.get(name);
  }

  /** Of a list or of one effect. */
  nameOf(part: readonly Effect[] | Effect | undefined): string {
    return (part && this.names.get(part)) ?? NO_SCRIPT;
  }

  private enter(holder: object, path: string): void {
    for (const [key, list] of branchesOf(holder)) {
      const script = `${path}/${key}`;
      this.lists.set(script, list);
      this.names.set(list, script);
      list.forEach((effect, nth) => {
        this.effects.set(`${script}/${nth}`, effect);
        this.names.set(effect, `${script}/${nth}`);
        this.enter(effect, `${script}/${nth}`);
      });
    }
  }
}
