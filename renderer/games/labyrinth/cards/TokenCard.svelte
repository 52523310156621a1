<!-- @component The card of a character or an object, in play, in the editor and in print. -->
<script lang="ts">
  import type { Character, Item } from '../../../../engine/generated/labyrinth';
  import type { Card } from '../../../../engine/labyrinth/content/cards';
  import { traitName, traitText, usageText } from '../../../../engine/labyrinth/text/trait-text';
  import CardArt from '../../../cards/CardArt.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { isTrueSize } from '../../../cards/fitting';
  import Icon from '../../../ui/Icon.svelte';
  import { emblemOf, LIVERIES, type Livery, STAT_EMBLEMS, TRAIT_EMBLEMS } from '../looks';
  import { ART_HEIGHTS, KIND_COLOURS } from './art';

  interface Props {
    card: Pick<Card, 'kind' | 'content'> & {
      episode: { id: string; characters: readonly Pick<Character, 'id' | 'name'>[] };
    };
    /** Without it, the card is nobody's in particular. */
    livery?: Livery;
    /** In print: the episode's title. */
    imprint?: string;
  }

  const { card, livery, imprint }: Props = $props();

  const isPrinted = isTrueSize();
  const content: Item & Partial<Character> = $derived(card.content);
  const traits = $derived(content.traits ?? []);
  const usage = $derived(card.kind === 'object' ? usageText(content, nameOf) : null);
  const subtitle = $derived.by(() => {
    const owner = livery ?? (content.neutral ? 'neutral' : undefined);
    if (owner) return `${LIVERIES[owner].name} ${card.kind}`;
    return card.kind === 'object' ? 'Object' : 'Character';
  });

  function nameOf(reference: string): string {
    const id = reference.split('/').at(-1);
    return card.episode.characters.find((each) => each.id === id)?.name ?? reference;
  }
</script>

{#snippet stat(name: string, emblem: string, value: number | undefined)}
  <div class={name.toLowerCase()}>
    <dt><Icon name={emblem} /><span>{name}</span></dt>
    <dd>{value ?? 0}</dd>
  </div>
{/snippet}

<CardFrame
  size="poker"
  colour={livery ? LIVERIES[livery].colour : KIND_COLOURS[card.kind]}
  imprint={imprint === undefined ? undefined : { text: imprint }}
>
  <CardArt
    name={content.name}
    {subtitle}
    emblem={emblemOf(card)}
    episode={card.episode.id}
    art={content.art}
    height={ART_HEIGHTS[traits.length > 2 ? 'crowded' : 'usual']}
  />
  {#if card.kind === 'character'}
    <dl class={{ printed: isPrinted }}>
      {@render stat('Speed', STAT_EMBLEMS.speed, content.speed)}
      {@render stat('Strength', STAT_EMBLEMS.strength, content.strength)}
    </dl>
  {/if}
  <div class="text">
    {#each Map.groupBy(traits, ({ type }) => type) as [type, alike] (type)}
      <p class="trait">
        <Icon name={TRAIT_EMBLEMS[type]} />
        <span><b>{traitName({ type })}.</b> {alike.map((trait) => traitText(trait, nameOf)).join(' ')}</span>
      </p>
    {/each}
    {#if content.description}<p class="story">{content.description}</p>{/if}
  </div>
  {#if usage}<footer>{usage}</footer>{/if}
</CardFrame>

<style>
  dl {
    position: absolute;
    inset: 1.1em 1.1em auto;
    display: flex;
    justify-content: space-between;
    margin: 0;
  }

  dl.printed {
    inset: 11pt 11pt auto;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: 3.9em;
    padding: 0.25em 0 0.3em;
    border: 0.1em solid var(--line-art, #7c5922);
    border-radius: 0.5em;
    background: var(--bare, #f3dfa8);
  }

  dt {
    display: grid;
    justify-items: center;
    font-size: 1.3em;
  }

  dt span {
    font: 700 0.69em var(--plain);
    white-space: nowrap;
  }

  dd {
    margin: 0;
    font: 700 2.1em/1 var(--book);
    font-variant-numeric: lining-nums;
  }

  .text {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.4em;
    padding: 0.5em 0.65em;
    font-size: 1.15em;
    font-variant-numeric: lining-nums;
    line-height: 1.14;
  }

  .trait {
    display: flex;
    gap: 0.4em;
  }

  .trait :global(.icon) {
    color: var(--line-art, color-mix(in srgb, var(--colour) 80%, black));
    font-size: 1.4em;
  }

  .trait span {
    min-width: 0;
  }

  .story {
    color: var(--ink-soft);
    font-style: italic;
    text-align: center;
    text-wrap: balance;
  }

  footer {
    padding: 0.3em 0.5em 0.35em;
    border-top: 1px solid #b39b6a;
    background: var(--bare, #e6d4a8);
    font: 500 1em var(--display);
    text-align: center;
  }
</style>
