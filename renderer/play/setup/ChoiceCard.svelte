<!-- @component A radio button drawn as a panel, with a badge, a name and a note. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    group: string;
    name: string;
    note?: string;
    /** The note is cut off after one line. */
    brief?: boolean;
    /** The id of what describes it, if not the note. */
    describedBy?: string;
    checked: boolean;
    disabled?: boolean;
    onchoose: () => void;
    badge: Snippet;
    /** Stands beside the name. */
    children?: Snippet;
  }

  const { group, name, note, brief, describedBy, checked, disabled, onchoose, badge, children }: Props =
    $props();
  const id = $props.id();
</script>

<label class="panel">
  <input
    type="radio"
    name={group}
    aria-label={name}
    aria-describedby={describedBy ?? id}
    {checked}
    {disabled}
    onchange={onchoose}
  />
  <span class="badge">{@render badge()}</span>
  <span class="words">
    <span class="heading"><strong>{name}</strong>{@render children?.()}</span>
    {#if note}<span {id} class={['muted', { 'one-line': brief }]}>{note}</span>{/if}
  </span>
</label>

<style>
  .panel {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.4rem 0.7rem;
  }

  .panel:has(:enabled):hover {
    border-color: #8a6f44;
  }

  .panel.panel:has(:checked) {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  .panel:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }

  input:enabled {
    cursor: pointer;
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 1px solid #8a6f44;
    border-radius: 50%;
    color: var(--brass);
    font-weight: 700;
  }

  :checked + .badge {
    background: var(--brass);
    color: var(--ink);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.9rem;
    line-height: 1.12;
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }

  strong {
    min-width: 0;
    font: 700 1.08rem/1.2 var(--display);
  }
</style>
