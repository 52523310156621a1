import { clampIndex } from '../../../../engine/core/numbers';
import type { Battlegroup, Character, SkirmishEpisode, Value } from '../../../../engine/generated/skirmish';
import { fillBattlegroup } from '../../../../engine/skirmish/building/drawing';
import { identityAmong } from '../../../../engine/skirmish/building/naming';
import {
  fittingOf,
  MOST_CHARACTERS,
  withoutPart,
  withPart,
} from '../../../../engine/skirmish/building/outfitting';
import { newcomer, reviewOf, trimmed } from '../../../../engine/skirmish/building/reviewing';
import type { Limits } from '../../../../engine/skirmish/content/legality';
import type { Part, PartTable } from '../../../../engine/skirmish/content/parts';
import { settleRules } from '../../../../engine/skirmish/content/rules';
import { rowOf, TABLE_NOUNS } from '../../../../engine/skirmish/content/tables';
import { notify } from '../../../shell/messages/notices.svelte';
import { freshLuck } from './luck';

export const LONGEST_NAME = 60;

export interface BuilderProps {
  episode: SkirmishEpisode;
  group: Battlegroup;
  /** `label` names the change for undo. Changes with one `gesture`, such as typing a name, belong together. */
  onchange: (group: Battlegroup, label: string, gesture?: string) => void;
}

/** A battlegroup is judged by the episode's rules, at the limit that it is built for. */
export function limitsFor(episode: SkirmishEpisode, { pointLimit }: Pick<Battlegroup, 'pointLimit'>): Limits {
  return settleRules(episode.rules, pointLimit === undefined ? {} : { pointLimit });
}

/** Where the builder is in a battlegroup, and the changes that it makes. The battlegroup itself is its owner's. */
export class Bench {
  table: PartTable = $state('races');
  /** The character as the option under the pointer would leave it. */
  preview: Character | null = $state.raw(null);

  readonly episode = $derived.by(() => this.props().episode);
  readonly group = $derived.by(() => this.props().group);
  readonly limits = $derived(limitsFor(this.episode, this.group));
  readonly review = $derived(reviewOf(this.episode, this.limits, this.group));
  readonly pointsLeft = $derived(this.limits.pointLimit - this.review.points);

  private wanted: number | null = $state(null);
  private wantedArm = $state(0);

  /** The index of the character on show. Null for the battlegroup's own page. */
  readonly selected = $derived(
    this.wanted === null || this.group.characters.length === 0
      ? null
      : Math.min(this.wanted, this.group.characters.length - 1),
  );
  readonly character = $derived(this.selected === null ? null : this.group.characters[this.selected]);
  readonly fitting = $derived(
    this.character && fittingOf(this.episode, this.limits, this.group, this.character),
  );

  constructor(private readonly props: () => BuilderProps) {
    this.wanted = this.group.values.length === this.limits.values ? 0 : null;
  }

  /** The index of the weapon that is being enchanted. */
  get arm(): number {
    return clampIndex(this.wantedArm, this.character?.weapons?.length ?? 0);
  }

  get isFull(): boolean {
    return this.group.characters.length >= MOST_CHARACTERS;
  }

  select(index: number | null): void {
    [this.wanted, this.preview] = [index, null];
  }

  /** Shows what a part would do to the character, or with null stops showing it. */
  look(part: Part | null): void {
    this.preview = part && this.character && withPart(this.character, part);
  }

  /** Lists the options of a table. */
  browse({ table, nth }: Pick<Part, 'table'> & Partial<Part>): void {
    [this.table, this.preview] = [table, null];
    if (nth !== undefined && (table === 'weapons' || table === 'enchantments')) this.wantedArm = nth;
  }

  change(fields: Partial<Battlegroup>, label: string, gesture?: string): void {
    this.preview = null;
    this.props().onchange({ ...this.group, ...fields }, label, gesture);
  }

  /** One value too many takes the place of the earliest. */
  toggleValue(value: Value): void {
    const others = this.group.values.filter((each) => each !== value);
    const isDeclared = this.group.values.includes(value);
    this.change(
      { values: isDeclared ? others : [...others, value].slice(-this.limits.values) },
      'the values',
    );
  }

  changeCharacter(character: Character, label: string, gesture?: string): void {
    this.change({ characters: this.group.characters.with(this.selected!, character) }, label, gesture);
  }

  take(part: Part): void {
    this.changeCharacter(withPart(this.character!, part), `taking ${this.nameOf(part)}`);
  }

  drop(part: Part): void {
    this.changeCharacter(withoutPart(this.character!, part), `dropping ${this.nameOf(part)}`);
  }

  trim(): void {
    this.changeCharacter(
      trimmed(this.episode, this.limits, this.group.values, this.character!),
      'dropping options',
    );
  }

  recruit(): void {
    const character = newcomer(this.episode, this.limits, this.group, freshLuck());
    if (!character) return notify('These values allow no race, or no tarot card.');
    this.table = 'races';
    this.insert(character, this.group.characters.length);
  }

  duplicate(): void {
    const { character, group, selected } = this;
    const name = character!.name.replace(/ \d+$/, '').slice(0, LONGEST_NAME);
    this.insert({ ...character!, ...identityAmong(group.characters, name) }, selected! + 1);
  }

  dismiss(): void {
    this.change(
      { characters: this.group.characters.toSpliced(this.selected!, 1) },
      `removing ${this.character!.name}`,
    );
  }

  /** Spends what is left on further characters. */
  fill(): void {
    const { episode, limits, group } = this;
    const filled = fillBattlegroup(episode, limits, group, limits.pointLimit, freshLuck());
    if (filled.characters.length === group.characters.length)
      return notify('The points that are left pay for no further character.');
    this.change(filled, 'filling the battlegroup');
    this.select(group.characters.length);
  }

  nameOf({ table, id }: Part): string {
    return rowOf(this.episode, table, id)?.name ?? `the ${TABLE_NOUNS[table]} “${id}”`;
  }

  private insert(character: Character, index: number): void {
    this.change(
      { characters: this.group.characters.toSpliced(index, 0, character) },
      `adding ${character.name}`,
    );
    this.select(index);
  }
}
