<!-- @component The face of a champion's, an opponent's or the minions' card. -->
<script lang="ts">
  import { signed } from '../../../../engine/core/words';
  import type { UnitCard } from '../../../../engine/expedition/content/unit-cards';
  import type { Track } from '../../../../engine/expedition/print/pieces/tracks';
  import CardArt from '../../../cards/CardArt.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { isTrueSize } from '../../../cards/fitting';
  import Icon from '../../../ui/Icon.svelte';
  import { RESOURCE_LOOKS, STAT_EMBLEMS, type UnitLook } from '../looks';
  import { KIND_NAMES } from '../wording';
  import Amount from './Amount.svelte';
  import { ART_HEIGHTS } from './art';
  import PowerEntry from './PowerEntry.svelte';
  import Tracks from './Tracks.svelte';

  interface Props {
    card: Omit<UnitCard, 'id'>;
    look: UnitLook;
    /** These two show only in print. */
    tracks?: Track[];
    imprint?: string;
  }

  const { card, look, tracks = [], imprint }: Props = $props();

  const isPrinted = isTrueSize();
  const isChampion = $derived(card.kind === 'champion');
  const stats = $derived([
    { name: 'Health', value: card.health, ...RESOURCE_LOOKS.health },
    isChampion
      ? { name: 'Energy', value: card.energy, ...RESOURCE_LOOKS.energy }
      : {
          name: card.kind === 'minion' ? 'Tile' : 'Dice',
          value: card.dice,
          emblem: STAT_EMBLEMS.dice,
          ink: undefined,
        },
    isChampion
      ? { name: 'Skill', value: signed(card.skill), emblem: STAT_EMBLEMS.skill, ink: undefined }
      : { name: 'Rating', value: card.rating, emblem: STAT_EMBLEMS.rating, ink: undefined },
    { name: 'Damage', value: card.damage, emblem: STAT_EMBLEMS.damage, ink: undefined },
  ]);
  const talents = $derived(card.powers.filter(({ kind }) => kind === 'talent'));
  // An author's picture keeps the shape that it was chosen for.
  const isBare = $derived(!card.description && talents.length === 0 && !card.art);
</script>

{#snippet numbers()}
  <dl class={{ printed: isPrinted }}>
    {#each stats as { name, value, emblem, ink } (name)}
      <div>
        <dt>{name}</dt>
        <dd><span style:--tint={ink}><Icon name={emblem} /></span>{value}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

{#snippet rules()}
  {#if talents.length > 0}
    <ul aria-label="Talents">
      {#each talents as power (power.id)}
        <PowerEntry {power} side={isChampion ? 'champion' : 'enemy'} owned roomy>
          <small>Talent</small>
        </PowerEntry>
      {/each}
    </ul>
  {/if}
  {#if !isChampion}
    <footer class={{ printed: isPrinted }}>
      <span>{KIND_NAMES[card.kind]}</span>
      <span class="reward">
        Reward
        <Amount resource="gold" value={card.reward.gold ?? 0} onPaper />
        <Amount resource="experience" value={card.reward.experience ?? 0} onPaper />
      </span>
    </footer>
  {/if}
{/snippet}

<CardFrame
  size="tarot"
  side="front"
  colour={look.colour}
  face={{ episode: card.episode, path: card.face, name: card.name }}
  imprint={imprint === undefined ? undefined : { text: imprint }}
>
  {#snippet edges()}<Tracks {tracks} />{/snippet}
  <CardArt
    name={card.name}
    subtitle={card.epithet}
    emblem={look.emblem}
    episode={card.episode}
    art={card.art}
    height={ART_HEIGHTS[isBare ? 'bareUnit' : isPrinted ? 'printedUnit' : 'unit']}
  />
  {@render numbers()}
  <p class="description">{card.description ?? ''}</p>
  {@render rules()}
  {#snippet essentials()}{@render numbers()}{@render rules()}{/snippet}
</CardFrame>

<style>
  dl {
    display: flex;
    margin: 0 0.6em;
    padding: 0.5em 0 0.4em;
    border-bottom: 1px solid #b39b6a;
  }

  dl div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
  }

  dl div + div {
    border-left: 1px solid #b39b6a;
  }

  dt,
  small {
    color: var(--ink-soft);
    font: 500 0.8em var(--display);
    white-space: nowrap;
  }

  dd {
    display: flex;
    align-items: center;
    gap: 0.15em;
    font: 700 1.45em/1.1 var(--book);
    font-variant-numeric: lining-nums;
  }

  dd span {
    display: flex;
    color: var(--line-art, var(--tint));
    font-size: 0.85em;
  }

  .description {
    display: grid;
    flex: 1;
    align-content: center;
    padding: 0.5em 1em;
    font-style: italic;
    text-align: center;
    text-wrap: balance;
  }

  ul {
    padding: 0.35em 0 0.45em;
    border-top: 1px solid #b39b6a;
    background: var(--bare, #c9ae7440);
  }

  footer,
  .reward {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
  }

  footer {
    padding: 0.35em 0.7em;
    border-top: 1px solid #b39b6a;
    font: 500 0.92em var(--display);
  }

  /* The tracks have taken some of the width. */
  dl.printed {
    margin: 0;
  }

  .printed dd {
    font-size: 1.3em;
  }

  footer.printed {
    flex-wrap: wrap;
    gap: 0 0.5em;
    padding-inline: 0.5em;
  }
</style>
