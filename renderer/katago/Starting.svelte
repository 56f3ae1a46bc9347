<script lang="ts">
  import { m } from '../i18n/katago/index.ts';
  import Busy from '../ui/Busy.svelte';

  /** An ordinary start is over by then. */
  const SLOW_START_MS = 15_000;

  let isSlow = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (isSlow = true), SLOW_START_MS);
    return () => clearTimeout(timer);
  });
</script>

<Busy text={isSlow ? m.review.slowStart : m.review.starting} />
