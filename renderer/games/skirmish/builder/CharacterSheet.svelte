<!-- @component The builder's right column: the character on show, with its live stats, its parts and what is wrong with it. -->
<script lang="ts">
  import { signed } from '../../../../engine/core/words';
  import { isOptional } from '../../../../engine/skirmish/building/outfitting';
  import { trimmed } from '../../../../engine/skirmish/building/reviewing';
  import { type Part, partsOf } from '../../../../engine/skirmish/content/parts';
  import { profileOf } from '../../../../engine/skirmish/content/profile';
  import { rowOf } from '../../../../engine/skirmish/content/tables';
  import { armText, rowText } from '../../../../engine/skirmish/text/row-text';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import CharacterCard from '../cards/CharacterCard.svelte';
  import StatGrid from '../cards/StatGrid.svelte';
  import { emblemOf, TABLE_LOOKS } from '../looks';
  import type { Bench } from './bench.svelte';
  import { suitColour } from './faces';
  import NameLine from './NameLine.svelte';

  const { bench }: { bench: Bench } = $props();

  let showsCard = $state(false);

  const { episode } = $derived(bench);
  const { profile, problems, advice } = $derived(bench.review.characters[bench.selected!]);
  const { character } = $derived(profile);
  const shown = $derived(bench.preview ? profileOf(episode, bench.preview) : profile);
  const emblem = $derived(emblemOf(episode, character));
  const canTrim = $derived(
    problems.length > 0 && trimmed(episode, bench.limits, bench.group.values, character) !== character,
  );

  /** Weapons that do not exist have no place among the profile's arms. */
  function attackText({ nth }: Part): string {
    const known = character.weapons!.slice(0, nth).filter(({ weapon }) => rowOf(episode, 'weapons', weapon));
    return armText(profile, known.length);
  }
</script>

<section class="panel" aria-label="The character">
  <header>
    <NameLine
      owner="Character’s"
      name={character.name}
      {emblem}
      onname={(name) => bench.changeCharacter({ ...character, name }, 'the name', `name of ${character.id}`)}
      onemblem={(picked) => bench.changeCharacter({ ...character, emblem: picked }, 'the emblem')}
    >
      <Medallion {emblem} colour={suitColour(profile)} />
    </NameLine>
    <p class="cost">
      <b>{shown.points}</b>
      <span class="muted">
        {shown.points === profile.points ? 'points' : signed(shown.points - profile.points)}
      </span>
    </p>
  </header>
  <div class="stats"><StatGrid stats={shown.stats} before={profile.stats} /></div>
  <p class="room muted">
    <span>Hands {shown.hands} of {bench.limits.hands}</span><span>
      Skills {shown.skills.length} of {shown.slots}
    </span>
  </p>

  <div class="body">
    {#if problems.length > 0}
      <div class="problems" role="alert">
        {#each problems as { message }, index (index)}<p>{message}</p>{/each}
        {#if canTrim}<button class="button small" onclick={() => bench.trim()}>
            Drop what does not fit
          </button>{/if}
      </div>
    {/if}
    <ul aria-label="Parts">
      {#each partsOf(character) as part (part.path)}
        {const row = $derived(rowOf(episode, part.table, part.id))}
        {const name = $derived(bench.nameOf(part))}
        <li
          class={{
            inset: part.table === 'enchantments',
            bad: problems.some(({ path }) => path.endsWith(part.path)),
          }}
        >
          <button
            class="part"
            onclick={() => bench.browse(part)}
            {@attach tooltip(
              row && { title: name, lines: [rowText(episode, part.table, row)], aside: row.description },
            )}
          >
            <Icon name={row?.emblem ?? TABLE_LOOKS[part.table].emblem} />
            <span class="name">
              {name}{#if row && part.table === 'weapons'}<small class="muted">{attackText(part)}</small>{/if}
            </span>
            <span>{row?.points ?? ''}</span>
          </button>
          {#if isOptional(part.table)}
            <button class="tool" aria-label="Drop {name}" onclick={() => bench.drop(part)}>✕</button>
          {/if}
        </li>
      {/each}
    </ul>
    {#each advice as sentence, index (index)}<p class="advice">{sentence}</p>{/each}
  </div>

  <footer>
    <button class="tool" onclick={() => (showsCard = true)}><Icon name="card-random" />Card</button>
    <button
      class="tool"
      aria-label="Duplicate the character"
      disabled={bench.isFull}
      onclick={() => bench.duplicate()}
    >
      <Icon name="two-shadows" />Duplicate
    </button>
    <button class="tool" aria-label="Remove the character" onclick={() => bench.dismiss()}>
      <Icon name="trash-can" />Remove
    </button>
  </footer>
</section>
{#if showsCard}
  <Dialog label={character.name} bare onclose={() => (showsCard = false)}>
    <div style:font-size="0.88rem"><CharacterCard {episode} {character} /></div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template: auto auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.45rem;
    padding: 0.6rem 0.7rem 0.35rem;
  }

  header,
  footer,
  .room {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  footer {
    gap: 0;
  }

  .cost {
    display: grid;
    min-width: 2.6rem;
    font-size: 0.85rem;
    line-height: 1;
    text-align: center;
  }

  b {
    color: var(--brass-bright);
    font-size: 1.6rem;
  }

  .stats {
    overflow: hidden;
    border-radius: 0.4rem;
    color: var(--ink);
    font-size: 0.92rem;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
    margin-inline: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
    border-block: 1px solid var(--line);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 1.9rem;
    align-items: start;
  }

  .inset {
    padding-left: 1.4rem;
  }

  .part {
    display: flex;
    gap: 0.45rem;
    padding: 0.2rem 0.25rem;
    border-radius: 0.3rem;
  }

  .part:hover {
    background: #ffffff10;
  }

  .part :global(.icon) {
    color: var(--brass);
    font-size: 1.2em;
  }

  .name {
    flex: 1;
    min-width: 0;
  }

  small {
    display: block;
    font-size: 0.88rem;
    line-height: 1.1;
  }

  li .tool {
    min-width: 0;
    height: 1.65rem;
  }

  .problems,
  .advice {
    font-size: 0.92rem;
    line-height: 1.15;
  }

  .problems {
    display: grid;
    justify-items: start;
    gap: 0.3rem;
  }

  .problems,
  .bad {
    color: var(--bad);
  }

  .advice {
    color: var(--gold);
  }
</style>
