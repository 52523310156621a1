<!-- @component The key that presses the button which it is on. It is drawn, since it is no part of the button's name. -->
<script lang="ts">
  const { sign }: { sign: string } = $props();
</script>

<kbd data-sign={sign}></kbd>

<style>
  kbd::before {
    content: attr(data-sign) / '';
  }
</style>
