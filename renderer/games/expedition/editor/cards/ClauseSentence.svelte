<!-- @component One condition or effect, as a sentence whose blanks are controls. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { cardsNamedBy } from '../../../../../engine/expedition/content/decks';
  import type { Setting } from '../../../../../engine/expedition/editing/powers/faults';
  import {
    optionsOf,
    sentenceOf,
    type Vocabulary,
  } from '../../../../../engine/expedition/editing/powers/menus';
  import type { Blank, Clause } from '../../../../../engine/expedition/editing/powers/sentences';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import SignedField from '../../../../editor/cards/SignedField.svelte';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';

  interface Props {
    vocabulary: Vocabulary;
    clause: Clause;
    path: string;
    setting: Setting;
  }

  const { vocabulary, clause, path, setting }: Props = $props();

  const editor = useEditor<ExpeditionEpisode>();
</script>

{#snippet control(blank: Blank)}
  {const field = $derived({ path: pointer(path, blank.field), label: blank.label, bare: true })}
  {#if blank.words}
    <ChoiceField {...field} options={optionsOf(vocabulary, clause, blank, setting)} unset={blank.unset} />
  {:else if blank.signs}
    <SignedField path={field.path} label={field.label} signs={blank.signs} />
  {:else if clause.type === 'card'}
    {const cards = $derived([...cardsNamedBy(editor.episode, clause.deck).values()])}
    <ChoiceField
      {...field}
      options={cards.map(({ id, name }) => ({ value: id, label: name }))}
      unset={blank.unset}
    />
  {:else if clause.type === 'manual'}
    <TextField {...field} bare={false} multiline />
  {:else}
    <NumberField {...field} fallback={blank.unset} />
  {/if}
{/snippet}

<Sentence>
  {#each sentenceOf(vocabulary, clause, setting) as part (part)}
    {#if typeof part === 'string'}
      <span>{part}</span>
    {:else if part.around}
      <span class="together">{part.around[0]}{@render control(part)}{part.around[1]}</span>
    {:else}
      {@render control(part)}
    {/if}
  {/each}
</Sentence>

<style>
  .together {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
</style>
