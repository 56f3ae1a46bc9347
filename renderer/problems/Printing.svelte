<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Printer from '@lucide/svelte/icons/printer';
  import { onMount } from 'svelte';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { common, describeFault } from '../i18n/common/index.ts';
  import { m } from '../i18n/problems/index.ts';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    ids: readonly string[];
    name?: string;
    /** The number of the first problem. */
    first?: number;
    onback: () => void;
  }

  const { ids, name, first = 1, onback }: Props = $props();

  /** Two pages of diagrams, and as many answers as stay legible on one. */
  const A_SHEET = 24;

  let from = $state(0);
  let back = $state<HTMLButtonElement>();
  const sheet = live(async () => ({
    first: from + first,
    problems: await call('problems.get', ids.slice(from, from + A_SHEET)),
  }));

  onMount(() => back?.focus());
</script>

<Page
  title={m.sheet.title}
  subtitle={ids.length > A_SHEET
    ? m.sheet.place(from / A_SHEET + 1, Math.ceil(ids.length / A_SHEET))
    : m.sheet.hint}
  width="narrow"
>
  {#snippet actions()}
    <Button variant="quiet" icon={ArrowLeft} bind:element={back} onclick={onback}>{m.sheet.back}</Button>
    {#if ids.length > A_SHEET}
      <Button
        icon={ChevronLeft}
        label={m.sheet.previous}
        disabled={from === 0}
        onclick={() => (from -= A_SHEET)}
      />
      <Button
        icon={ChevronRight}
        label={m.sheet.next}
        disabled={from + A_SHEET >= ids.length}
        onclick={() => (from += A_SHEET)}
      />
    {/if}
    <Button variant="primary" icon={Printer} disabled={!sheet.value} onclick={() => window.print()}>
      {m.print}
    </Button>
  {/snippet}
  {#if sheet.error}
    <Notice tone="bad" title={m.failed}>{describeFault(sheet.error)}</Notice>
  {:else if sheet.value}
    <Sheet {...sheet.value} {name} />
  {:else}
    <Busy text={common.loading} centred />
  {/if}
</Page>
