<!-- @component An action, jump or combat card: 5em by 7em in play, and inside `TrueSize` a whole card with its rule. -->
<script lang="ts">
  import CardBack from '../../../cards/CardBack.svelte';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { isTrueSize } from '../../../cards/fitting';
  import Sunburst from '../../../cards/Sunburst.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { LIVERIES, type Livery, PLAYING_CARD_LOOKS, type PlayingCardKind } from '../looks';
  import Sign from './Sign.svelte';

  interface Props {
    kind: PlayingCardKind;
    /** A jump card has none. */
    value?: number;
    livery: Livery;
    faceDown?: boolean;
    /** In print: the episode's title. */
    imprint?: string;
  }

  const { kind, value, livery, faceDown = false, imprint = '' }: Props = $props();

  const isPrinted = isTrueSize();
  const { label, emblem } = $derived(PLAYING_CARD_LOOKS[kind]);
  const { colour, name, sign } = $derived(LIVERIES[livery]);
  const figure = $derived(value === undefined ? '' : kind === 'combat' ? `+${value}` : String(value));
  const rule = $derived(
    {
      action: `Spend up to ${value} action points this turn.`,
      jump: 'Discard it to jump one obstacle, for 1 action point.',
      combat: value === 0 ? 'Take it back after the combat.' : `Add ${value} to your side, then discard it.`,
    }[kind],
  );
</script>

{#if faceDown}
  <CardBack {colour} {emblem} name={label} imprint={{ text: imprint, emblem: sign }} />
{:else if isPrinted}
  <CardFrame size="poker" {colour} imprint={{ text: imprint, emblem: sign }}>
    <header>
      <span>{figure} <Icon name={emblem} /></span><span>{name} <Sign {livery} {colour} /></span>
    </header>
    <div class="field {kind}">
      <Sunburst emblem={figure ? undefined : emblem} isRinged />
      <strong>{figure}</strong>
    </div>
    <h3>{label}</h3>
    <p>{rule}</p>
  </CardFrame>
{:else}
  <span class="small {kind}" style:--colour={colour} role="img" aria-label="{label} card {figure}">
    <span class="corner"><Sign {livery} {colour} /></span>
    {#if figure}<b>{figure}</b>{/if}
    <span class="emblem"><Icon name={emblem} /></span>
  </span>
{/if}

<style>
  .small {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 5em;
    height: 7em;
    border: 0.35em solid var(--colour);
    border-radius: 0.55em;
    background: radial-gradient(ellipse, var(--paper) 50%, var(--paper-shade));
    box-shadow: 0 0.1em 0.35em #000000a0;
    color: var(--ink);
  }

  .small.combat {
    background: radial-gradient(ellipse, #4a3a30, #1d150f);
    color: #fbf1d8;
  }

  b {
    font: 700 3.6em/0.95 var(--book);
    font-variant-numeric: lining-nums;
  }

  .combat b {
    font-size: 3.1em;
    line-height: 1.1;
  }

  .emblem {
    display: flex;
    font-size: 1.8em;
    opacity: 0.8;
  }

  .jump .emblem {
    font-size: 3.4em;
  }

  .corner {
    position: absolute;
    top: 0.2em;
    left: 0.2em;
    display: flex;
    font-size: 0.85em;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.3em 0.6em;
    font: 500 1.2em var(--display);
  }

  header span:first-child {
    font: 700 1.7em/1.1 var(--book);
  }

  .field {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
  }

  .field.combat {
    --colour: #4a3a30;
  }

  strong {
    position: relative;
    padding-bottom: 0.12em;
    color: var(--on-frame);
    font: 700 8em/1 var(--book);
  }

  header span:first-child,
  strong {
    font-variant-numeric: lining-nums;
  }

  h3 {
    padding: 0.25em;
    border-block: 0.75pt solid var(--edging);
    background: var(--bare, #281e15);
    color: var(--on-frame);
    font-size: 1.75em;
    line-height: 1;
    text-align: center;
  }

  p {
    display: grid;
    align-content: center;
    height: 3.5em;
    padding: 0 0.8em;
    font-size: 1.15em;
    text-align: center;
    text-wrap: balance;
  }
</style>
