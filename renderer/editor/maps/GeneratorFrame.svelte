<!-- @component The dialog of a map generator: a seed, the game's own dials, and what becomes of the map. -->
<script lang="ts" module>
  /** Short enough to note down. Any seed can be typed. */
  export const anySeed = (): number => Math.floor(Math.random() * 100_000);
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import { MAX_SEED } from '../../../engine/core/random';
  import type { Mapped } from '../../../engine/editing/maps';
  import { nameOf } from '../../../engine/editing/things';
  import Icon from '../../ui/Icon.svelte';
  import { useEditor } from '../context';
  import PreviewDialog from '../parts/PreviewDialog.svelte';

  interface Props {
    seed: number;
    /** For a new map. One that is replaced keeps its own. */
    name: string;
    fields: object;
    /** The fields that a map loses when it is replaced. */
    lost: readonly string[];
    onclose: () => void;
    preview: Snippet;
    summary: Snippet;
    children: Snippet;
  }

  let { seed = $bindable(), name, fields, lost, onclose, preview, summary, children }: Props = $props();

  const editor = useEditor<Mapped>();

  const index = $derived(editor.place.indexIn('maps'));

  function typeSeed({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    if (input.validity.valid) seed = input.valueAsNumber;
  }

  function add(): void {
    editor.things.add('maps', { name, ...fields });
    onclose();
  }

  function replace(): void {
    const change = ({ maps }: Mapped): void => {
      for (const field of lost) Reflect.deleteProperty(maps[index], field);
      Object.assign(maps[index], fields);
    };
    editor.edit('generating the map', change, { place: pointer('', 'maps', index) });
    onclose();
  }
</script>

<PreviewDialog label="Generate a map" {onclose} {preview} {summary}>
  <div class="dials">
    <button class="button" data-first-focus onclick={() => (seed = anySeed())}>
      <Icon name="rolling-dices" /> Roll another
    </button>
    <label class="row">
      Seed
      <input
        type="number"
        min="0"
        max={MAX_SEED}
        required
        value={seed}
        oninput={typeSeed}
        onblur={({ currentTarget }) => (currentTarget.value = String(seed))}
      />
    </label>
    {@render children()}
  </div>

  {#snippet actions()}
    {#if index >= 0}
      <button class="button replace" onclick={replace}>
        <span class="one-line">Replace “{nameOf(editor.episode.maps[index])}”</span>
      </button>
    {/if}
    <button class="button primary" onclick={add}>Add as a new map</button>
  {/snippet}
</PreviewDialog>

<style>
  .dials {
    display: contents;
  }

  .dials > :global(label.row) {
    display: grid;
    grid-template-columns: 1fr 9rem;
    align-items: center;
  }

  .replace {
    max-width: 18rem;
  }
</style>
