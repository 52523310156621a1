<!-- @component A standee, enlarged as a whole for the larger squares. Its two slopes differ, since a character has a facing. -->
<script lang="ts">
  import { type Faces, STANDEE } from '../../../../engine/skirmish/print/faces';
  import Standee from '../../../print/pieces/Standee.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { LIVERIES } from '../looks';

  const { face, bleed }: DesignProps<Faces['standee']> = $props();

  const { name, seat, portrait } = $derived(face.content);
  const { colour, outline } = $derived(LIVERIES[seat]);
  const scale = $derived(face.width / STANDEE.width);
</script>

{#snippet sign()}<svg viewBox="-10 -10 20 20" aria-hidden="true"><path d={outline} /></svg>{/snippet}

<div class="scaled" style:--scale={scale} style:--bleed="{bleed / scale}pt">
  <Standee
    look={{ colour, emblem: portrait.emblem, name }}
    episode={portrait.episode}
    art={portrait.art}
    foot={STANDEE.foot}
  >
    {#snippet children(slope)}
      <b class={{ front: slope === 1 }}>{@render sign()}{slope === 1 ? 'Front' : 'Rear'}{@render sign()}</b>
    {/snippet}
  </Standee>
</div>

<style>
  .scaled {
    position: absolute;
    width: calc(100% / var(--scale));
    height: calc(100% / var(--scale));
    scale: var(--scale);
    transform-origin: 0 0;
  }

  b {
    display: flex;
    align-items: center;
    justify-content: space-around;
    height: 10pt;
    background: #281e15;
    font: 700 7.5pt/1 var(--display);
  }

  svg {
    width: 7pt;
    fill: currentColor;
  }

  .front {
    background: #f6ebd0;
    color: var(--colour);
  }

  :global([data-ink='low']) b {
    background: none;
  }

  :global([data-ink='low']) svg {
    fill: var(--colour);
  }

  :global([data-ink='low']) .front {
    background: var(--colour);
    color: white;

    svg {
      fill: white;
    }
  }
</style>
