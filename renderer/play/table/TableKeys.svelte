<!-- @component Sends a key to the offer that it belongs to, or else skips, confirms or backs out. -->
<script lang="ts">
  import { HEADINGS } from '../../board/layout';
  import { isSpokenFor } from '../../shell/commands/shortcuts';
  import type { PlayController } from '../controller.svelte';
  import { type Offer, offerForKey } from './offers';
  import { useAsking } from '../speech/asking.svelte';

  interface Props {
    controller: Pick<PlayController, 'isRunning' | 'skip' | 'hints'>;
    offers: readonly Offer[];
    onenter: () => void;
    onescape: () => void;
  }

  const { controller, offers, onenter, onescape }: Props = $props();

  const asking = useAsking();

  $effect(() => {
    asking.offers = offers;
    return () => (asking.offers = null);
  });

  /** A button keeps the focus after a click, but Enter and Space should then still be the game's. */
  let byTab = false;

  function press(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isSpokenFor(event)) return;
    const confirms = event.key === 'Enter' || event.key === ' ';
    // A button that was reached with Tab answers these keys itself.
    if (confirms && (event.target as Element).matches(':is(button, input, summary):focus-visible') && byTab)
      return;
    // Shift and an arrow always move the cursor.
    if (event.shiftKey && HEADINGS[event.key]) return;
    const offer = offerForKey(offers, event.key);
    if (offer) offer.take();
    else if (controller.isRunning && (confirms || event.key === 'Escape')) controller.skip();
    else if (event.key === 'Enter') onenter();
    else if (event.key === 'Escape' && controller.hints.shown) controller.hints.dismiss();
    else if (event.key === 'Escape') onescape();
    else if (!confirms) return;
    event.preventDefault();
  }
</script>

<svelte:window
  onkeydown={(event) => (event.key === 'Tab' || event.key === 'F6' ? (byTab = true) : press(event))}
  onpointerdown={() => (byTab = false)}
/>
