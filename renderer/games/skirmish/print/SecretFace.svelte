<!-- @component Either side of a token that lies face down. It has no frame, which would betray one that is printed a little off. -->
<script lang="ts">
  import type { Faces } from '../../../../engine/skirmish/print/faces';
  import Chit from '../../../print/pieces/Chit.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import Icon from '../../../ui/Icon.svelte';
  import { SECRET_LOOKS } from './token-looks';

  const { face }: DesignProps<Faces['secret']> = $props();

  const { colour, emblem, name } = $derived(SECRET_LOOKS[face.content]);
</script>

<Chit {colour}>
  <div>
    <Icon name={emblem} />
    {#if name}<b>{name}</b>{/if}
  </div>
</Chit>

<style>
  div {
    display: grid;
    gap: 2pt;
    place-content: center;
    justify-items: center;
    height: 100%;
    font-size: 40pt;
  }

  b {
    font: 700 10pt/1 var(--display);
  }
</style>
