<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { onMount } from 'svelte';
  import type { SetRequest } from '../../core/study/sets.ts';
  import { href, navigate, parseRoute } from '../app/route.ts';
  import { m } from '../i18n/drill-set/index.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';

  const { request, title, hasShown }: { request: SetRequest; title: string; hasShown: boolean } = $props();

  // A set that was left before any verdict has nothing to sum up.
  onMount(() => {
    // The user may have just left for another screen, which has yet to replace this one.
    if (hasShown && parseRoute(location.hash).screen === 'drill') location.replace(href('train'));
  });
</script>

{#if !hasShown}
  <Page {title} width="narrow">
    <Empty icon={request.set === 'today' ? CircleCheck : SearchX} {...m.nothing[request.set]}>
      {#if request.set === 'today'}
        <Button onclick={() => navigate('drill', { set: 'practice' })}>{m.keepPractising}</Button>
      {/if}
      <Button variant="primary" onclick={() => navigate('train')}>{m.toTrain}</Button>
    </Empty>
  </Page>
{/if}
