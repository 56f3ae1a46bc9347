<script lang="ts">
  import { RANKS, type Start } from '../../core/study/start.ts';
  import { call } from '../backend/client.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/train/index.ts';
  import { now } from '../app/now.ts';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/toast.svelte.ts';

  const store = (start: Start | null): Promise<void> => call('study.start', { now: now(), start });

  async function answer(start: Start): Promise<void> {
    await store(start);
    const text =
      start === 'new' || start === 'skipped' ? m.welcome[start] : m.welcome.rank(m.welcome.ranks[start]);
    toast(text, { action: { label: common.undo, onselect: () => void store(null) } });
  }
</script>

<section aria-labelledby="welcome">
  <h2 id="welcome">{m.welcome.question}</h2>
  <div class="cluster">
    {#each RANKS as rank (rank)}
      <Button size="small" onclick={() => answer(rank)}>{m.welcome.ranks[rank]}</Button>
    {/each}
    <Button size="small" variant="quiet" onclick={() => answer('skipped')}>{m.welcome.skip}</Button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-5);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--accent-soft);
  }
  h2 {
    font-size: var(--text-lg);
  }
</style>
