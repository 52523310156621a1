<!-- @component The face of a token. A character has its speed and its strength in the corners. -->
<script lang="ts">
  import type { Likeness } from '../../../../engine/labyrinth/print/faces';
  import Chit from '../../../print/pieces/Chit.svelte';
  import NameTag from '../../../print/pieces/NameTag.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import Icon from '../../../ui/Icon.svelte';
  import Sign from '../cards/Sign.svelte';
  import { DEFAULT_EMBLEMS, LIVERIES } from '../looks';
  import Numbers from './Numbers.svelte';

  const { face }: DesignProps<Likeness> = $props();

  const { kind, name, owner, emblem } = $derived(face.content);
</script>

<Chit colour={LIVERIES[owner].colour}>
  <div class="token {kind}">
    <span class="emblem"><Icon name={emblem ?? DEFAULT_EMBLEMS[kind]} /></span>
    {#if kind === 'character'}
      <Numbers likeness={face.content} />
    {:else}
      <span class="sign"><Sign livery={owner} colour="var(--colour)" /></span>
    {/if}
    <div class="name"><NameTag {name} size={7} /></div>
  </div>
</Chit>

<style>
  .token {
    position: absolute;
    inset: 2pt;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr);
    border: 0.5pt solid var(--trim);
    border-radius: 4pt;
  }

  .emblem {
    display: grid;
    place-content: center;
    font-size: 25pt;
  }

  .name {
    height: 16pt;
  }

  .character .name {
    border-radius: 0 0 3.5pt 3.5pt;
    background: #281e15;
  }

  /* An object is light where a character is dark, so that the two are told apart from across the table. */
  .object {
    background: #f6ebd0;
    color: color-mix(in srgb, var(--colour) 62%, black);
  }

  .object .emblem {
    padding-top: 3pt;
    font-size: 32pt;
  }

  .sign {
    position: absolute;
    top: 2pt;
    left: 2pt;
    display: flex;
    font-size: 7.5pt;
  }

  :global([data-ink='low']) .name {
    background: none;
  }

  :global([data-ink='low']) .object {
    border-style: dashed;
    background: none;
  }
</style>
