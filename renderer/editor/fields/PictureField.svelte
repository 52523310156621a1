<!-- @component A picture that is chosen, dropped or pasted, and then cropped to its place. -->
<script lang="ts">
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { pictureAddress } from '../../ui/pictures.svelte';
  import { useEditor } from '../context';
  import type { Crop } from '../pictures/crop';
  import CropDialog from '../pictures/CropDialog.svelte';
  import { cropped, openPicture, PICTURE_EXTENSIONS, type Source } from '../pictures/source';
  import Field, { type FieldProps } from './Field.svelte';

  interface Props extends FieldProps {
    /** Width over height. */
    aspect: number;
    /** How wide it is printed. By default, as wide as a page. */
    inches?: number;
  }

  const { aspect, inches = 8.5, ...field }: Props = $props();

  const editor = useEditor();
  const { path, label } = $derived(field);
  /** What each picture was cut from. Until the editor closes, cropping again can bring back what was cut off. */
  const originals = editor.remember('originals', () => new Map<string, { file: File; crop: Crop }>());

  const value = $derived(editor.get(path) as string | undefined);
  const noun = $derived(label.toLowerCase());
  let cropping: { source: Source; start?: Crop; path: string } | null = $state.raw(null);
  let refused: { message: string; path: string } | null = $state.raw(null);
  let isOver = $state(false);

  async function take(file: File, start?: Crop): Promise<void> {
    const opened = await openPicture(file);
    refused = opened.ok ? null : { message: opened.message, path };
    if (opened.ok) cropping = { source: opened.value, start, path };
  }

  async function cropAgain(stored: string): Promise<void> {
    const original = originals.get(stored);
    if (original) return take(original.file, original.crop);
    const response = await fetch(pictureAddress(editor.episode.id, stored));
    if (response.ok) await take(new File([await response.blob()], stored.split('/').pop()!));
    else refused = { message: `The picture “${stored}” cannot be opened. Choose it again.`, path };
  }

  async function keep(crop: Crop): Promise<void> {
    const { source, path } = cropping!;
    const added = await editor.file.addPicture(source.file.name, await cropped(source, crop, aspect, inches));
    if (added.ok) {
      originals.set(added.value, { file: source.file, crop });
      editor.set(noun, path, added.value);
    } else refused = { message: added.message, path };
    close();
  }

  function close(): void {
    cropping?.source.bitmap.close();
    cropping = null;
  }

  function receive(event: Event, transfer: DataTransfer | null): void {
    const [file] = transfer?.files ?? [];
    isOver = false;
    if (!file) return;
    event.preventDefault();
    void take(file);
  }

  function hover(event: DragEvent): void {
    isOver = event.dataTransfer?.types.includes('Files') ?? false;
    if (isOver) event.preventDefault();
  }

  let box: HTMLElement;

  // Where nothing can be typed, a paste goes to the document and not to what has the focus.
  function paste(event: ClipboardEvent): void {
    const isMeant = box.matches(':hover, :focus-within');
    if (isMeant && !cropping && !event.defaultPrevented) receive(event, event.clipboardData);
  }
</script>

<svelte:document onpaste={paste} />

<Field {...field} refusal={refused?.path === path ? refused.message : null}>
  {#snippet children({ id, 'aria-describedby': note })}
    <div
      {id}
      class={['box', { over: isOver }]}
      role="group"
      aria-label={label}
      aria-describedby={note}
      tabindex="-1"
      bind:this={box}
      ondragover={hover}
      ondragleave={() => (isOver = false)}
      ondrop={(event) => receive(event, event.dataTransfer)}
    >
      <span class="thumbnail" style:aspect-ratio={aspect}>
        <Picture episode={editor.episode.id} path={value}><Icon name="photo-camera" /></Picture>
      </span>
      <div class="buttons">
        <FileButton label="Choose the {noun}" class="button small" accept={PICTURE_EXTENSIONS} onpick={take}>
          {value === undefined ? 'Choose…' : 'Change…'}
        </FileButton>
        {#if value === undefined}
          <small class="muted">or drop or paste one here</small>
        {:else}
          <button class="tool" aria-label="Crop the {noun}" onclick={() => cropAgain(value)}>Crop</button>
          <button
            class="tool"
            aria-label="Remove the {noun}"
            onclick={() => (editor.set(noun, path, undefined), box.focus())}
          >
            Remove
          </button>
        {/if}
      </div>
    </div>
  {/snippet}
</Field>

{#if cropping}
  <CropDialog
    bitmap={cropping.source.bitmap}
    start={cropping.start}
    {aspect}
    {inches}
    oncrop={keep}
    onclose={close}
  />
{/if}

<style>
  .box {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.35rem;
    border: 1px dashed var(--line);
    border-radius: 0.4rem;
  }

  .over,
  .box:focus {
    border-color: var(--brass);
    background: #d9b36c14;
  }

  .thumbnail {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    max-width: 6rem;
    height: 2.8rem;
    overflow: hidden;
    border-radius: 0.25rem;
    background: #17110c;
    color: #6b5438;
    font-size: 1.2rem;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.4rem;
  }
</style>
