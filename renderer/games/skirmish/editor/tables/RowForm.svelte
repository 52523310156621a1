<!-- @component One row of any table: its price, who may take it, what it does, and how it looks. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import type { Row, TableName } from '../../../../../engine/skirmish/content/tables';
  import { fieldName } from '../../../../../engine/skirmish/editing/abilities/words';
  import { useEditor } from '../../../../editor/context';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import WordsField from '../../../../editor/fields/WordsField.svelte';
  import { TABLE_LOOKS } from '../../looks';
  import ArtField from '../ArtField.svelte';
  import OwnFields from './OwnFields.svelte';
  import RowField from './RowField.svelte';

  const { table, row, index }: { table: TableName; row: Row; index: number } = $props();

  const NO_RULES = ['id', 'name', 'description', 'emblem', 'art', 'ruling', 'reconstructed'];

  const editor = useEditor();

  const path = $derived(pointer('', table, index));
  const fields = $derived(Object.keys(editor.slotAt(path)!.properties!));
  const isAbility = $derived(fields.includes('triggers'));
</script>

<FieldGroup columns={2}>
  <NameField list={table} {index} />
  <EmblemField
    path="{path}/emblem"
    label="Emblem"
    fallback={TABLE_LOOKS[table].emblem}
    theme={table === 'races' ? 'Monsters' : isAbility ? 'Powers' : 'Gear'}
  />
</FieldGroup>
<div class="demands">
  {#if table === 'traits'}
    <RowField {path} field="points" label="Points" unset="0" />
    <small class="muted">
      A trait comes with a race or with gear. The formula adds these points to a race’s price.
    </small>
  {:else}
    <RowField {path} field="points" />
    {#if table === 'skills'}<div class="suit"><RowField {path} field="suit" unset="Any" /></div>{/if}
    {#if fields.includes('minRank')}<RowField {path} field="minRank" label="From rank" />{/if}
    <RowField {path} field="values" label="For the values" unset="Any" />
  {/if}
</div>

<OwnFields {table} {row} {path} />

{#if row.reconstructed}<FieldGroup title="Our reconstruction">
    <WordsField
      path="{path}/reconstructed"
      label="Marked † as ours"
      hint="The supplement does not print these. Enter the core book’s numbers, and take the marks off."
      options={fields.flatMap((value) =>
        NO_RULES.includes(value) ? [] : { value, label: fieldName(value) },
      )}
      bare
    />
    <button
      class="button small"
      onclick={() => editor.set('taking the marks off', `${path}/reconstructed`, undefined)}
    >
      Take all the marks off
    </button>
  </FieldGroup>{/if}

<FieldGroup title="Story and look">
  <TextField path="{path}/description" label="Description" placeholder="A line or two of story" multiline />
  {#if fields.includes('art')}<ArtField path="{path}/art" />{/if}
</FieldGroup>
<FieldGroup title="More" folded={!('ruling' in row)}>
  {#if isAbility}
    <TextField
      path="{path}/ruling"
      label="Ruling"
      placeholder="Anything that you have settled about it, for the rules"
      multiline
    />
  {/if}
  <IdField
    list={table}
    {index}
    hint="How spreadsheets and battlegroups know it. References follow a change."
  />
</FieldGroup>

<style>
  .demands {
    display: flex;
    align-items: start;
    gap: 0.5rem;
  }

  .demands > :global(.field) {
    flex: 0 0 4.4rem;
  }

  .suit {
    flex: 0 0 5.6rem;
  }

  small {
    align-self: center;
  }

  .button {
    justify-self: start;
  }
</style>
