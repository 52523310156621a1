<!-- @component The builder's left column: the points, the characters, and whether the battlegroup is legal. -->
<script lang="ts">
  import { capitalised, count, listOf } from '../../../../engine/core/words';
  import { isOfCharacter } from '../../../../engine/skirmish/building/reviewing';
  import { describing } from '../../../ui/describing';
  import Icon from '../../../ui/Icon.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { emblemOf } from '../looks';
  import type { Bench } from './bench.svelte';
  import { groupEmblem, suitColour } from './faces';
  import PointsMeter from './PointsMeter.svelte';

  const { bench }: { bench: Bench } = $props();

  const { group, review } = $derived(bench);
  const faulty = $derived(review.characters.filter(({ problems }) => problems.length > 0).length);
  const faults = $derived([
    ...review.problems
      .filter((problem) => !isOfCharacter(problem))
      .map(({ message }) => message.replace(`“${group.name}”`, 'It')),
    ...(faulty > 0 ? [`${count(faulty, 'character has', 'characters have')} something to mend.`] : []),
  ]);

  const keepInView = (isChosen: boolean) => (button: HTMLElement) => {
    if (isChosen) button.scrollIntoView({ block: 'nearest' });
  };
</script>

<section aria-label="The battlegroup">
  <PointsMeter points={review.points} limit={bench.limits.pointLimit} />
  <button class="entry panel" aria-current={bench.selected === null} onclick={() => bench.select(null)}>
    <span class="face banner"><Icon name={groupEmblem(group)} /></span>
    <span class="words">
      <strong class="one-line">{group.name}</strong>
      <span class="muted one-line" {@attach describing}>
        {listOf(group.values.map(capitalised)) || 'No values yet'}
      </span>
    </span><span class="for-readers">(name, limit and values)</span>
  </button>

  <h2 class="caption">Characters</h2>
  <ul aria-label="Characters">
    {#each review.characters as { profile, problems }, index (index)}
      {const { character, race, card } = $derived(profile)}
      <li>
        <button
          class="entry panel"
          aria-current={bench.selected === index}
          onclick={() => bench.select(index)}
          {@attach keepInView(bench.selected === index)}
        >
          <span class="face">
            <Medallion emblem={emblemOf(bench.episode, character)} colour={suitColour(profile)} />
          </span>
          <span class="words">
            <strong class="one-line">{character.name}</strong>
            <span class="muted one-line">{race?.name ?? '?'}, {card?.name ?? '?'}</span>
          </span>
          {#if problems.length > 0}
            <span class="bad"><Icon name="hazard-sign" /><span class="for-readers">Not legal</span></span>
          {/if}
          <b>{profile.points}</b>
        </button>
      </li>
    {/each}
  </ul>
  <div class="adding">
    <button
      class="button small"
      aria-label="Add a character"
      disabled={bench.isFull}
      onclick={() => bench.recruit()}
    >
      + Character
    </button>
    <button
      class="button small"
      aria-label="Fill the rest for me"
      disabled={bench.isFull || bench.pointsLeft <= 0}
      onclick={() => bench.fill()}
      {@attach tooltip('Adds characters for the points that are left. Yours stay as they are.')}
    >
      <Icon name="perspective-dice-six-faces-random" />Fill
    </button>
  </div>

  <div class={['verdict', faults.length > 0 ? 'bad' : 'good']} role="status" aria-label="Legality">
    <strong>
      <Icon name={faults.length > 0 ? 'hazard-sign' : 'check-mark'} />
      {faults.length > 0 ? 'Not legal yet' : 'Legal, and ready to play'}
    </strong>
    {#each faults as fault, index (index)}<p>{fault}</p>{/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }

  .entry {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.55rem;
    width: 100%;
    padding: 0.3rem 0.6rem 0.3rem 0.45rem;
  }

  .entry:hover {
    border-color: #8a6f44;
  }

  .entry[aria-current='true'] {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  .face {
    display: flex;
    font-size: 2.1rem;
  }

  .banner {
    color: var(--brass);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .words strong {
    font: 700 1.05rem/1.2 var(--display);
  }

  .adding {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem;
  }

  .verdict {
    margin-top: auto;
    font-size: 0.95rem;
    line-height: 1.15;
  }

  .verdict p {
    margin-top: 0.2rem;
    color: var(--text);
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
