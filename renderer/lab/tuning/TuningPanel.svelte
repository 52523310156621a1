<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';

  const { trial }: { trial: Trial } = $props();
</script>

<h2>Tune for me: {trial.content[0].title}</h2>
