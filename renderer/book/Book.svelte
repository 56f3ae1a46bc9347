<script lang="ts">
  import BookX from '@lucide/svelte/icons/book-x';
  import { untrack } from 'svelte';
  import { navigate, type Params } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { parseBook } from '../drill-set/request.ts';
  import { m } from '../i18n/book/index.ts';
  import { m as sets } from '../i18n/drill-set/index.ts';
  import Loaded from '../progress/Loaded.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import { BOOK_TOPICS } from './book.ts';
  import Contents from './Contents.svelte';

  const { params }: { params: Params } = $props();

  const book = untrack(() => parseBook(params.book));
  const contents = live(async () => (book === null ? null : call('books.contents', book)), BOOK_TOPICS);
</script>

<Loaded live={contents}>
  {#snippet children(value)}
    {#if value}
      <Contents contents={value} {params} />
    {:else}
      <Page title={m.shelf} width="narrow">
        <Empty icon={BookX} {...m.gone}>
          <Button variant="primary" onclick={() => navigate('train')}>{sets.toTrain}</Button>
        </Empty>
      </Page>
    {/if}
  {/snippet}
</Loaded>
