<!-- @component The conditions of a power, or any list of effects, with the menu that adds to it. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { afterTest, type Setting } from '../../../../../engine/expedition/editing/powers/faults';
  import {
    EFFECT_WORDS,
    menuOf,
    type Vocabulary,
  } from '../../../../../engine/expedition/editing/powers/menus';
  import type { Clause } from '../../../../../engine/expedition/editing/powers/sentences';
  import { effectsText } from '../../../../../engine/expedition/text/effect-text';
  import type { Effect } from '../../../../../engine/generated/expedition';
  import Branch from '../../../../editor/cards/Branch.svelte';
  import ChoiceOptions from '../../../../editor/cards/ChoiceOptions.svelte';
  import ClauseRows, { type ClauseOffer } from '../../../../editor/cards/ClauseRows.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import ClauseList from './ClauseList.svelte';
  import ClauseSentence from './ClauseSentence.svelte';

  interface Props {
    path: string;
    label: string;
    setting: Setting;
    vocabulary?: Vocabulary;
  }

  const { path, label, setting, vocabulary = EFFECT_WORDS }: Props = $props();

  const OUTCOMES = { success: 'On a pass', failure: 'On a fail' };

  const { noun, phrasings } = $derived(vocabulary);

  const isEffects = $derived(vocabulary === EFFECT_WORDS);

  function example(clause: Clause): string | undefined {
    if (!isEffects || ['choice', 'manual'].includes(clause.type)) return undefined;
    const side = setting.owner === 'champion' ? 'champion' : 'enemy';
    return `Such as: ${effectsText([clause as Effect], { side, standing: setting.trigger === 'always' })}`;
  }

  const offers = (): ClauseOffer<Clause>[] =>
    menuOf(vocabulary, setting).map(({ label, group, clause, fault }) => ({
      label,
      group,
      clause,
      disabled: fault !== null,
      note: fault ? `Not here: ${fault}.` : example(clause),
    }));

  const ownPaths = (clause: Clause, at: string): string[] => [
    at,
    ...Object.keys(clause)
      .filter((key) => !(key in OUTCOMES) && key !== 'text')
      .map((key) => pointer(at, key)),
  ];
</script>

<ClauseRows
  {path}
  {label}
  {noun}
  {offers}
  nameOf={({ type }) => phrasings[type].label}
  columns={isEffects ? 3 : 1}
>
  {#snippet sentence(clause, at)}<ClauseSentence {vocabulary} {clause} path={at} {setting} />{/snippet}
  {#snippet below(clause, at)}
    <ProblemNotes paths={ownPaths(clause, at)} />
    {#if clause.type === 'choice'}
      <ChoiceOptions path={pointer(at, 'options')} naming="label">
        {#snippet effects(inner, title)}<ClauseList path={inner} label={title} {setting} />{/snippet}
      </ChoiceOptions>
    {:else if clause.type === 'test' && isEffects}
      {#each Object.entries(OUTCOMES) as [outcome, title] (outcome)}
        <Branch {title} {outcome}>
          <ClauseList path={pointer(at, outcome)} label={title} setting={afterTest(setting)} />
        </Branch>
      {/each}
    {/if}
  {/snippet}
</ClauseRows>
