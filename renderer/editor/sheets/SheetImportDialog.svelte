<!-- @component Shows what a spreadsheet would change, and changes it on the author's word. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { type Checked, error, errorsIn, pointer } from '../../../engine/core/problems';
  import { capitalised } from '../../../engine/core/words';
  import { importSheet } from '../../../engine/import/sheets/import-sheet';
  import { summaryOf } from '../../../engine/import/sheets/report';
  import type { Sheet } from '../../../engine/import/sheets/sheet';
  import { guessList, oversizedSheet, readWorkbook, sheetFor } from '../../../engine/import/sheets/workbook';
  import { notify } from '../../shell/messages/notices.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { useEditor } from '../context';
  import ChangeList from './ChangeList.svelte';
  import Remarks from './Remarks.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();

  const MOST_SEGMENTS = 4;

  const editor = useEditor();
  const { authoring } = editor;
  const kinds = authoring.sheets.map(({ list }) => ({ value: list, label: capitalised(list) }));

  let workbook: Checked<Sheet[]> | undefined = $state.raw();
  let importButton: HTMLButtonElement | undefined;
  let list = $state(kinds[0].value);
  // The author may choose another tab, until the kind changes.
  let sheet = $derived(workbook?.value && sheetFor(authoring, workbook.value, list));

  const plan = $derived(sheet && importSheet(authoring, editor.episode, list, sheet));
  const problems = $derived([...(workbook?.problems ?? []), ...(plan?.problems ?? [])]);
  const changes = $derived(plan?.value?.changes ?? []);
  const summary = $derived(
    plan?.value && summaryOf(plan.value, editor.things.nounOf(list), editor.things.pluralOf(list)),
  );
  const verdict = $derived.by(() => {
    if (!workbook) return 'Reading…';
    if (!sheet) return 'This file cannot be imported.';
    if (errorsIn(problems).length > 0)
      return 'Nothing was changed. Mend these in the spreadsheet, and import it again.';
    return changes.length > 0 ? `After the import: ${summary}.` : `Nothing would change. ${summary}.`;
  });

  async function read(): Promise<Checked<Sheet[]>> {
    const oversized = oversizedSheet(file.size);
    if (oversized) return { problems: [oversized] };
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) return readWorkbook(authoring, file.name, new Uint8Array(bytes));
    return {
      problems: [error('unreadable', '', 'It cannot be read. Close it in other programs, and try again.')],
    };
  }

  onMount(async () => {
    workbook = await read();
    if (workbook.value) list = guessList(authoring, file.name, workbook.value);
    await tick();
    importButton?.focus();
  });

  function apply(): void {
    const [place, report] = [pointer('', list, changes[0].index), `${summary}.`];
    editor.replace(`import of ${editor.things.pluralOf(list)}`, plan!.value!.episode, { place });
    editor.place.show(place);
    notify(report);
    onclose();
  }
</script>

<Dialog label="Import {file.name}" {onclose}>
  <div class="import">
    {#if workbook?.value}
      <div class="choices">
        <span class="muted">The rows are</span>
        {#if kinds.length <= MOST_SEGMENTS}
          <div class="kinds"><Segments label="Kind of card" options={kinds} bind:value={list} /></div>
        {:else}
          <select aria-label="Kind of card" bind:value={list}>
            {#each kinds as { value, label } (value)}<option {value}>{label}</option>{/each}
          </select>
        {/if}
        {#if workbook.value.length > 1}
          <label class="muted">
            From the sheet
            <select bind:value={sheet}>
              {#each workbook.value as each (each)}<option value={each}>{each.name}</option>{/each}
            </select>
          </label>
        {/if}
      </div>
    {/if}
    <p role="status">{verdict}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="preview" role="region" aria-label="Preview" tabindex="0">
      <Remarks {problems} />
      {#if changes.length > 0}<ChangeList {list} {changes} />{/if}
    </div>
    <div class="actions">
      <button class="button" data-first-focus onclick={onclose}>Cancel</button>
      <button class="button primary" disabled={changes.length === 0} onclick={apply} bind:this={importButton}>
        Import
      </button>
    </div>
  </div>
</Dialog>

<style>
  .import {
    width: 54rem;
    max-width: 100%;
  }

  .choices,
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .kinds {
    width: 26rem;
  }

  label {
    margin-left: auto;
  }

  select {
    max-width: 12rem;
    color: var(--text);
  }

  p {
    margin: 0.8rem 0 0.4rem;
    font-weight: 700;
  }

  .preview {
    height: min(22rem, 50vh);
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    overflow-y: auto;
    background: #1b140f;
  }
</style>
