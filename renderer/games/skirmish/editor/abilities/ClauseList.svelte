<!-- @component The conditions of an ability, or any list of effects. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised } from '../../../../../engine/core/words';
  import type { Effect } from '../../../../../engine/generated/skirmish';
  import { type Setting, settingInside } from '../../../../../engine/skirmish/checks/ability-faults';
  import { branchesOf } from '../../../../../engine/skirmish/content/vocabulary';
  import {
    type Clause,
    CONDITION_WORDS,
    EFFECT_WORDS,
    menuOf,
    type Vocabulary,
  } from '../../../../../engine/skirmish/editing/abilities/menus';
  import Branch from '../../../../editor/cards/Branch.svelte';
  import ChoiceOptions from '../../../../editor/cards/ChoiceOptions.svelte';
  import ClauseRows, { type ClauseOffer } from '../../../../editor/cards/ClauseRows.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';
  import Blanks from './Blanks.svelte';
  import ClauseList from './ClauseList.svelte';
  import Details from './Details.svelte';

  interface Props {
    path: string;
    label: string;
    /** One for each trigger of the ability. */
    settings: readonly Setting[];
    vocabulary?: Vocabulary;
  }

  const { path, label, settings, vocabulary = EFFECT_WORDS }: Props = $props();

  const editor = useEditor();
  const { noun, phrasings } = $derived(vocabulary);

  const isEffects = $derived(vocabulary === EFFECT_WORDS);

  const offers = (): ClauseOffer<Clause>[] =>
    menuOf(vocabulary, settings).map(({ fault, ...offer }) => ({
      ...offer,
      disabled: fault !== null,
      note: fault
        ? `Not here: ${fault}.`
        : capitalised(editor.authoring.guide.definition(capitalised(noun), offer.clause).description ?? ''),
    }));

  /** The lists inside it show their own problems. */
  function ownPaths(clause: Clause, at: string): string[] {
    const inner = ['conditions', ...branchesOf(clause).map(([field]) => field)];
    return [at, ...Object.keys(clause).flatMap((field) => (inner.includes(field) ? [] : pointer(at, field)))];
  }
</script>

<ClauseRows
  {path}
  {label}
  {noun}
  {offers}
  nameOf={({ type }) => phrasings[type].label}
  columns={isEffects ? 3 : 2}
>
  {#snippet sentence(clause, at)}
    <Sentence><Blanks path={at} template={phrasings[clause.type].sentence} /></Sentence>
  {/snippet}
  {#snippet below(clause, at)}
    {const { details = {}, branches = {} } = $derived(phrasings[clause.type])}
    {const inside = $derived(isEffects ? settings.map((each) => settingInside(clause as Effect, each)) : [])}
    {#snippet branch(field: string, title: string)}
      <Branch {title} outcome={field}>
        <ClauseList path={pointer(at, field)} label={title} settings={inside} />
      </Branch>
    {/snippet}
    <Details path={at} {details} effects={branch} />
    <ProblemNotes paths={ownPaths(clause, at)} />
    {#if clause.type === 'if'}
      <ClauseList
        path={pointer(at, 'conditions')}
        label="Conditions"
        settings={inside}
        vocabulary={CONDITION_WORDS}
      />
    {:else if clause.type === 'choose'}
      <ChoiceOptions path={pointer(at, 'choices')} naming="name">
        {#snippet effects(inner, title)}<ClauseList path={inner} label={title} settings={inside} />{/snippet}
      </ChoiceOptions>
    {/if}
    {#each Object.entries<string>(branches) as [field, title] (field)}{@render branch(field, title)}{/each}
  {/snippet}
</ClauseRows>
