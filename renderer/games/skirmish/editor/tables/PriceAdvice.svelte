<!-- @component What the episode's formula makes of a race, and the formula itself. -->
<script lang="ts">
  import type { Race, SkirmishEpisode } from '../../../../../engine/generated/skirmish';
  import { suggestedPoints } from '../../../../../engine/skirmish/editing/pricing';
  import { usualPricing } from '../../../../../engine/skirmish/editing/templates';
  import { useEditor } from '../../../../editor/context';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import RowField from './RowField.svelte';
  import StatFields from './StatFields.svelte';

  const { path, race }: { path: string; race: Race } = $props();

  const editor = useEditor<SkirmishEpisode>();

  const { pricing } = $derived(editor.episode);
  const points = $derived(pricing && suggestedPoints(editor.episode, pricing, race));
</script>

{#if points === undefined}
  <p class="muted">
    A formula can suggest its price.
    <button class="button small" onclick={() => editor.set('formula', '/pricing', usualPricing())}>
      Add ours
    </button>
  </p>
{:else}
  <p>
    <span role="status">
      By the formula it is worth {points} points{points === race.points ? ', as it costs.' : '.'}
    </span>
    {#if points !== race.points}
      <button class="button small" onclick={() => editor.set('points', `${path}/points`, points)}>
        Charge {points}
      </button>
    {/if}
  </p>
  <FieldGroup title="The formula, for all races" folded>
    <small class="muted">It is ours, not the supplement’s. Each trait adds its own points.</small>
    <FieldGroup columns={2}>
      <RowField path="/pricing" field="base" label="Points for the usual stats" />
      <RowField path="/pricing" field="perReach" label="Points for each reach" />
    </FieldGroup>
    <StatFields path="/pricing/baseline" title="The usual stats" />
    <StatFields path="/pricing/perPoint" title="Points for one more" />
  </FieldGroup>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 1.9rem;
  }
</style>
