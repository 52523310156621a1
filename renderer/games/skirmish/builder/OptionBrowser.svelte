<!-- @component The builder's middle column: every option for the character on show, by table, with search and filters. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { PART_TABLES, type PartTable, partsOf } from '../../../../engine/skirmish/content/parts';
  import { rowOf, TABLE_NOUNS } from '../../../../engine/skirmish/content/tables';
  import Icon from '../../../ui/Icon.svelte';
  import { roving } from '../../../ui/roving';
  import Segments from '../../../ui/Segments.svelte';
  import { TABLE_LOOKS } from '../looks';
  import type { Bench } from './bench.svelte';
  import { type Filter, listingsOf, matching, offersOf, sifted } from './offers';
  import OptionRow from './OptionRow.svelte';

  const { bench }: { bench: Bench } = $props();
  const id = $props.id();

  const TAB_NAMES: Record<PartTable, string> = {
    races: 'Race',
    tarot: 'Card',
    weapons: 'Weapons',
    enchantments: 'Enchant',
    accessories: 'Accessories',
    armours: 'Armour',
    enhancements: 'Enhance',
    skills: 'Skills',
  };
  const SHOWN = [
    { value: 'all', label: 'All' },
    { value: 'allowed', label: 'Allowed' },
    { value: 'affordable', label: 'Affordable' },
  ] as const;

  let query = $state('');
  const filter: Filter = $state({ show: 'all', order: 'listed' });

  const { profile } = $derived(bench.fitting!);
  const isSearching = $derived(query.trim() !== '');
  const listings = $derived(PART_TABLES.map((table) => listingsOf(bench.episode, table)));
  const found = $derived(listings.map((each) => matching(each, query)));
  const matches = $derived(found[PART_TABLES.indexOf(bench.table)]);
  const offers = $derived(sifted(offersOf(bench.fitting!, matches, bench.arm), filter, bench.pointsLeft));
  const parts = $derived(partsOf(profile.character));
  const arms = $derived(
    (profile.character.weapons ?? []).map(({ weapon }, nth) => ({
      value: String(nth),
      label: rowOf(bench.episode, 'weapons', weapon)?.name ?? weapon,
    })),
  );
  const hands = $derived(`${profile.hands} of ${count(bench.limits.hands, 'hand')} in use.`);
  const guidance: Record<PartTable, string> = $derived({
    races: `One race.${bench.episode.races.some(({ reconstructed }) => reconstructed?.length) ? ' The stats of races are our reconstruction.' : ''}`,
    tarot: 'One card. Its suit and rank decide which skills are open, and how many.',
    weapons: `Up to ${count(bench.limits.weapons, 'weapon')}. ${hands}`,
    enchantments: 'One enchantment for each weapon.',
    accessories: `They share hands with the weapons. ${hands}`,
    armours: 'One armour, or none.',
    enhancements: 'One enhancement, or none. It needs no armour.',
    skills: `${profile.skills.length} of ${count(profile.slots, 'skill slot')} filled. In a cost, E is Endurance and M is Mana.`,
  });

  /** A search that finds nothing here goes to the first table where it does. */
  function follow(): void {
    if (matches.length === 0)
      bench.browse({ table: PART_TABLES[found.findIndex(({ length }) => length > 0)] ?? bench.table });
  }
</script>

<section aria-label="Options">
  <div class="tabs" role="radiogroup" aria-label="Kind of option">
    {#each PART_TABLES as table, nth (table)}
      {const held = $derived(parts.filter((part) => part.table === table).length)}
      <label class={{ empty: isSearching && found[nth].length === 0 }}>
        <input
          type="radio"
          class="overlaid"
          name={id}
          aria-label={TABLE_LOOKS[table].name}
          checked={table === bench.table}
          onchange={() => bench.browse({ table })}
        />
        <span class="emblem"><Icon name={TABLE_LOOKS[table].emblem} /></span>
        <span class="one-line">{TAB_NAMES[table]}</span>
        {#if isSearching}<b class="found">{found[nth].length}</b>{:else if held > 0}<b>
            {held > 1 ? held : '✓'}
          </b>{/if}
      </label>
    {/each}
  </div>
  <div class="filters">
    <input
      type="search"
      aria-label="Search the options"
      placeholder="Search: fire, ranged…"
      bind:value={() => query, (typed) => ((query = typed), follow())}
    />
    <Segments label="Show" options={SHOWN} bind:value={filter.show} />
    <select aria-label="Order" bind:value={filter.order}>
      <option value="listed">As listed</option>
      <option value="points">By price</option>
      <option value="name">By name</option>
    </select>
  </div>
  <div class="guidance">
    <p class="muted">{guidance[bench.table]}</p>
    {#if bench.table === 'enchantments' && arms.length > 1}
      <Segments
        label="Weapon to enchant"
        options={arms}
        bind:value={
          () => String(bench.arm), (nth) => bench.browse({ table: 'enchantments', nth: Number(nth) })
        }
      />
    {/if}
  </div>
  {#key `${bench.selected} ${bench.table} ${query}`}
    <ul aria-label={TABLE_LOOKS[bench.table].name} {@attach roving('.option')}>
      {#each offers as offer, nth (offer.row)}
        <OptionRow
          {bench}
          {offer}
          isTabStop={nth ===
            Math.max(
              0,
              offers.findIndex(({ taken }) => taken.length > 0),
            )}
        />
      {:else}
        <li class="none muted">
          {matches.length > 0
            ? `The filter hides ${count(matches.length, 'option')}. Choose All to see why.`
            : `No ${TABLE_NOUNS[bench.table]} ${isSearching ? 'matches that' : 'is in this episode'}.`}
        </li>
      {/each}
    </ul>
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.45rem;
  }

  .tabs {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    gap: 0.1rem;
    min-width: 0;
    padding: 0.3rem 0.2rem 0.25rem;
    border-radius: 0.4rem 0.4rem 0 0;
    color: var(--muted);
    font-size: 0.92rem;
  }

  label .one-line {
    max-width: 100%;
  }

  label:hover {
    color: var(--text);
  }

  label:has(:checked) {
    background: linear-gradient(#493621, #35271a);
    box-shadow: 0 -2px 0 var(--brass) inset;
    color: var(--brass-bright);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }

  .empty {
    opacity: 0.5;
  }

  .emblem {
    display: flex;
    font-size: 1.4rem;
  }

  b {
    position: absolute;
    top: 0.15rem;
    left: calc(50% + 0.8rem);
    color: var(--good);
    font-size: 0.85rem;
    pointer-events: none;
  }

  .found {
    color: var(--brass-bright);
  }

  .filters,
  .guidance {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    font-size: 0.95rem;
  }

  [type='search'] {
    flex: 1;
    width: 0;
  }

  ul {
    display: grid;
    align-content: start;
    gap: 0.25rem;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  .none {
    padding: 2rem;
    text-align: center;
  }
</style>
