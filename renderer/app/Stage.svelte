<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount } from 'svelte';
  import { m } from '../i18n/app/index.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import type { Route } from './route.ts';
  import { componentOf } from './screens.ts';

  const { route }: { route: Route } = $props();
  const View = $derived(componentOf(route.screen));
  let main: HTMLElement;

  // The focus leaves the rail, so that keys reach the screen and a screen reader announces it.
  onMount(() => {
    if (!main.contains(document.activeElement)) main.focus({ preventScroll: true });
  });
</script>

<main bind:this={main} tabindex="-1" aria-label={m.screens[route.screen]}>
  <svelte:boundary onerror={(error) => console.error(error)}>
    <View params={route.params} />
    {#snippet failed(error, reset)}
      <Empty icon={TriangleAlert} title={m.crashed} text={describeFault(error)}>
        <Button onclick={reset}>{common.retry}</Button>
      </Empty>
    {/snippet}
  </svelte:boundary>
</main>

<style>
  main {
    position: relative;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    outline: none;
  }
  /* A screen that is only a message has it in the middle. */
  main:has(> :global(.empty)) {
    display: grid;
  }
</style>
