<!-- @component The back of a deck's cards, 5em by 7em. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  const { colour, emblem }: { colour: string; emblem: string } = $props();
</script>

<span class="back" style:--colour={colour}><span><Icon name={emblem} /></span></span>

<style>
  .back {
    display: grid;
    place-items: center;
    width: 5em;
    height: 7em;
    border-radius: 0.55em;
    background: radial-gradient(circle, #ffffff24, #00000070), var(--colour);
    color: #f6e6bd;
    outline: 1px solid #e3c37eb0;
    outline-offset: -0.45em;
  }

  .back span {
    display: flex;
    font-size: 3.2em;
  }
</style>
