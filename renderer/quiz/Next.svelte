<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { onMount } from 'svelte';
  import { listenForKeys } from '../app/keys.ts';
  import Button from '../ui/Button.svelte';

  const { label, onnext }: { label: string; onnext: () => void } = $props();

  let button = $state<HTMLButtonElement>();

  onMount(() => {
    button?.focus({ preventScroll: true });
    return listenForKeys({ Space: onnext });
  });
</script>

<!-- The second click of a double click on an answer may land here. -->
<Button
  bind:element={button}
  variant="primary"
  size="large"
  shortcut="Space"
  onclick={({ detail }) => detail < 2 && onnext()}
>
  {label}<ArrowRight size={18} aria-hidden="true" />
</Button>
