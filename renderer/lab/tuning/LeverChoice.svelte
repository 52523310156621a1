<!-- @component What a tuning may change: whole groups, each of which unfolds into its numbers. -->
<script lang="ts">
  import type { Lever, LeverGroup } from '../../../engine/balance/tuning/tunable';
  import { count } from '../../../engine/core/words';
  import { describing } from '../../ui/describing';
  import type { Allowance } from './allowance.svelte';

  interface Props {
    levers: Lever[];
    groups: readonly LeverGroup[];
    allowance: Allowance;
  }

  const { levers, groups, allowance }: Props = $props();

  let unfolded = $state('');
  const offered = $derived(
    Map.groupBy(
      levers.filter((lever) => allowance.offers(lever)),
      ({ group }) => group,
    ),
  );
</script>

<h2 class="caption">What may change</h2>
<ul class="groups" aria-label="What may change">
  {#each groups.filter(({ id }) => offered.has(id)) as { id, name } (id)}
    {const members = $derived(offered.get(id) ?? [])}
    {const allowed = $derived(members.filter((lever) => allowance.allows(lever)).length)}
    <li>
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            checked={allowed === members.length}
            indeterminate={allowed > 0 && allowed < members.length}
            onchange={({ currentTarget }) => allowance.setGroup(id, currentTarget.checked)}
          />{name}
        </label>
        <button
          class="tool"
          aria-expanded={unfolded === id}
          onclick={() => (unfolded = unfolded === id ? '' : id)}
        >
          <span class="for-readers">{name}, one by one</span><span {@attach describing}>
            {allowed < members.length ? `${allowed} of ` : ''}{count(members.length, 'number')}
          </span>
          <span aria-hidden="true">{unfolded === id ? '▴' : '▾'}</span>
        </button>
      </div>
      {#if unfolded === id}
        <ul class="members">
          {#each members as lever, index (index)}
            <li class="row">
              <label class="check">
                <input
                  type="checkbox"
                  bind:checked={() => allowance.allows(lever), (to) => allowance.setLever(lever, to)}
                /><span class="one-line">{lever.name}</span>
              </label>
              <span class="muted">{lever.value}</span>
            </li>
          {/each}
        </ul>
      {/if}
    </li>
  {/each}
</ul>
{#if allowance.sparesOthers || levers.some(({ alsoIn }) => alsoIn.length > 0)}
  <label class="check spare">
    <input
      type="checkbox"
      bind:checked={() => allowance.sparesOthers, (to) => allowance.spareOthers(to)}
    />Leave the other scenarios as they are
  </label>
{/if}

<style>
  .caption {
    margin-top: 0.3rem;
  }

  .groups {
    flex: 1;
    min-height: 0;
    margin: -0.4rem -0.4rem;
    padding: 0 0.1rem 0 0.4rem;
    overflow-y: auto;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  .row label {
    flex: 1;
    min-width: 0;
  }

  .tool {
    font-size: 0.88rem;
    font-weight: 400;
    outline-offset: -2px;
  }

  .members {
    margin: 0 0.5rem 0.3rem 0.5rem;
    padding-left: 1rem;
    border-left: 1px solid var(--line);
    font-size: 0.95rem;
    line-height: 1.5;
  }

  .spare {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
