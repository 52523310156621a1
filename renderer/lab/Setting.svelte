<!-- @component One of the lab's settings, chosen from a list. -->
<script lang="ts" generics="Value extends string">
  import Labelled from '../editor/fields/Labelled.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    /** What the open tab plays in its place, whatever is chosen. */
    overruled?: string;
    note?: string;
    /** There is no room for the note, so it is only for screen readers. */
    narrow?: boolean;
  }

  let { label, options, value = $bindable(), overruled, note, narrow }: Props = $props();
</script>

<Labelled {label} {note} unseen={{ note: narrow }}>
  {#snippet children(attributes)}
    {#if overruled}
      <select {...attributes} disabled><option>{overruled}</option></select>
    {:else}
      <select {...attributes} bind:value>
        {#each options as option, index (index)}<option value={option.value}>{option.label}</option>{/each}
      </select>
    {/if}
  {/snippet}
</Labelled>
