<!-- @component When a skill or a trait works, on whom, and what it does. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import type { About, Selector } from '../../../../../engine/generated/skirmish';
  import { settingOf } from '../../../../../engine/skirmish/checks/ability-faults';
  import type { Ability } from '../../../../../engine/skirmish/content/vocabulary';
  import { CONDITION_WORDS } from '../../../../../engine/skirmish/editing/abilities/menus';
  import { optionsOf } from '../../../../../engine/skirmish/editing/abilities/words';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import RowField from '../tables/RowField.svelte';
  import Blanks from './Blanks.svelte';
  import ClauseList from './ClauseList.svelte';
  import DetailLine from './DetailLine.svelte';
  import RangeBlanks from './RangeBlanks.svelte';

  const { path, ability }: { path: string; ability: Ability } = $props();

  const SELECTORS: Record<Selector['type'], string> = {
    enemy: 'one enemy in sight',
    ally: 'one ally',
    friend: 'the user or one ally',
    anyone: 'anybody',
    'all-within': 'all',
    square: 'a square in sight',
  };

  const editor = useEditor();

  const { triggers, about, target } = $derived(ability);
  const settings = $derived(triggers.map((trigger) => settingOf(ability, trigger)));
  const moments = $derived(optionsOf('triggers', editor.slotAt(`${path}/triggers/0`)!));
  const hasMoment = $derived(triggers.some((trigger) => !['action', 'passive', 'setup'].includes(trigger)));
  const mayAddMoment = $derived(hasMoment && triggers.length < editor.slotAt(`${path}/triggers`)!.maxItems!);

  function addMoment(): void {
    const added = pointer(path, 'triggers', triggers.length);
    editor.set(
      'new moment',
      added,
      (['injured', 'hit', 'recovery'] as const).find((each) => !triggers.includes(each)),
    );
    void editor.place.goTo(added);
  }

  function concern(who: string | undefined): void {
    editor.set(
      'whose moment',
      `${path}/about`,
      who === 'self' ? undefined : { ...about, who: who as About['who'] },
    );
  }

  /** The range stays as it was. */
  function aim(type: string | undefined): void {
    const { who: _who, ...kept } = (target ?? {}) as Partial<Selector & { who: string }>;
    editor.set(
      'target',
      `${path}/target`,
      type && { ...kept, type, ...(type === 'all-within' && { who: 'allies' }) },
    );
  }
</script>

<FieldGroup title="When it works">
  <div class="lines">
    {#each triggers.keys() as nth (nth)}
      {const field = $derived({ path: pointer(path, 'triggers', nth), options: moments, bare: true })}
      {#if nth === 0}
        <Sentence>
          <ChoiceField {...field} label="When" />
          {#if mayAddMoment}<button class="tool" aria-label="Or at another moment" onclick={addMoment}>
              + Or
            </button>{/if}
        </Sentence>
      {:else}
        <DetailLine path={field.path} label="Moment {nth + 1}">
          or <ChoiceField {...field} label="Moment {nth + 1}" />
        </DetailLine>
      {/if}
    {/each}
    {#if hasMoment || about}
      <div data-path="{path}/about">
        <Sentence>
          <span>It happens to</span>
          <ChoiceField
            path="{path}/about/who"
            label="Whose moment"
            options={optionsOf('who', editor.slotAt(`${path}/about/who`)!).filter(
              ({ value }) => value !== 'self' || about?.who === 'self',
            )}
            unset="the user"
            onedit={(who = 'self') => concern(who)}
            bare
          />
          {#if about}<RangeBlanks path="{path}/about" />{/if}
        </Sentence>
      </div>
    {/if}
    <ProblemNotes paths={[`${path}/triggers`, `${path}/about`, `${path}/about/range`]} />
  </div>
  <div class="costs">
    <RowField {path} field="endurance" label="Endurance" />
    <RowField {path} field="mana" label="Mana" />
    <RowField {path} field="tags" label="How it is used" />
  </div>
</FieldGroup>

<FieldGroup title="Only if">
  <ClauseList path="{path}/conditions" label="Conditions" {settings} vocabulary={CONDITION_WORDS} />
</FieldGroup>

<FieldGroup title="What it does">
  <div class="lines" data-path="{path}/target">
    <Sentence>
      <span>The target is</span>
      <ChoiceField
        path="{path}/target/type"
        label="Target"
        options={Object.entries(SELECTORS).map(([value, label]) => ({ value, label }))}
        unset={hasMoment ? 'whoever it happens to' : 'the user, or whom it attacks'}
        onedit={aim}
        bare
      />
      {#if target?.type === 'all-within'}<Blanks path="{path}/target" template={'{who}'} />{/if}
      {#if target}<RangeBlanks path="{path}/target" />{/if}
    </Sentence>
    <ProblemNotes paths={[`${path}/target`, `${path}/target/range`]} />
  </div>
  <ClauseList path="{path}/effects" label="Effects" {settings} />
</FieldGroup>

<style>
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .costs {
    display: grid;
    grid-template-columns: 4.8rem 4.8rem minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }

  .tool {
    height: 1.75em;
    color: var(--brass);
  }
</style>
