<!-- @component One layer or one kind of thing, and what it becomes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Role } from '../../../engine/import/tiled/map-import';
  import { LEAVE_OUT } from '../../../engine/import/tiled/plan';

  interface Props {
    name: string;
    label: string;
    detail: string;
    /** What it becomes without a choice. */
    usual: string;
    roles: Role[];
    value: string | undefined;
    onpoint: (isOn: boolean) => void;
    children?: Snippet;
  }

  let { name, label, detail, usual, roles, value = $bindable(), onpoint, children }: Props = $props();

  const others = $derived(
    [{ id: LEAVE_OUT, label: 'Leave out' }, ...roles].filter(
      (role) => role.label !== usual || role.id === value,
    ),
  );
</script>

<li onpointerenter={() => onpoint(true)} onpointerleave={() => onpoint(false)}>
  {@render children?.()}
  <div>
    <p class="one-line" title={name}>{name}</p>
    <small class="muted">{detail}</small>
  </div>
  <select
    aria-label={label}
    class={{ chosen: value }}
    bind:value={() => value ?? '', (id) => (value = id || undefined)}
    onfocus={() => onpoint(true)}
    onblur={() => onpoint(false)}
  >
    <option value="">{usual}</option>
    {#each others as role (role.id)}<option value={role.id}>{role.label}</option>{/each}
  </select>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.2rem 0.3rem;
    border-radius: 0.35rem;
    line-height: 1.05;
  }

  li:hover {
    background: #ffffff0d;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  p {
    line-height: 1.2;
  }

  select {
    width: 10.5rem;
  }

  select.chosen {
    border-color: var(--brass);
    color: var(--brass-bright);
  }
</style>
