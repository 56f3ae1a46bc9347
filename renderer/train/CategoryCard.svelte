<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Level } from '../../core/problem/problem.ts';
  import type { CategoryTally } from '../../core/study/views.ts';
  import { href, navigate } from '../app/route.ts';
  import { language } from '../i18n/catalogue.ts';
  import { en } from '../i18n/common/en.ts';
  import { common } from '../i18n/common/index.ts';
  import { ja } from '../i18n/common/ja.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import Card from '../ui/Card.svelte';
  import Menu from '../ui/Menu.svelte';
  import Progress from '../ui/Progress.svelte';
  import { CATEGORY_PLATES } from './plates.ts';
  import PlateView from './PlateView.svelte';

  const { tally }: { tally: CategoryTally } = $props();

  const { category, solved, total, levels, course } = $derived(tally);
  const isLearnt = $derived(course.done === course.total);
  const learnLabel = $derived(
    course.done > 0 ? `${m.card.learn} · ${course.done}/${course.total}` : m.card.learn,
  );
  const name = $derived(common.categories[category]);
  const second = $derived(language() === 'ja' ? { lang: 'en', words: en } : { lang: 'ja', words: ja });

  const practise = (level?: Level): void => navigate('drill', { set: 'practice', category, level });
  const learn = (): void => navigate('course', { category });
  const choices = $derived([
    { label: m.card.myLevel, onselect: () => practise() },
    ...levels.map((each) => ({
      label: `${common.level(each.level)} · ${m.card.solved(each.solved, each.total)}`,
      disabled: each.total === 0,
      onselect: () => practise(each.level),
    })),
    null,
    { label: isLearnt ? m.card.courseDone : m.card.course, onselect: learn },
  ]);
</script>

<div class="category">
  <Card>
    <PlateView plate={CATEGORY_PLATES[category]} />
    <div>
      <h3>
        <a href={href('course', { category })} aria-label={m.card.named(m.card.course, name)}>{name}</a>
      </h3>
      <p class="small muted" lang={second.lang}>{second.words.categories[category]}</p>
    </div>
    <div class="progress">
      <Progress label={name} value={solved} max={total} />
      <p class="small muted numeric">{m.card.solved(solved, total)}</p>
    </div>
    <div class="actions">
      {#if isLearnt}
        <Button size="small" aria-label={m.card.named(m.card.practise, name)} onclick={() => practise()}>
          {m.card.practise}
        </Button>
      {:else}
        <Button size="small" aria-label={m.card.named(learnLabel, name)} onclick={learn}>{learnLabel}</Button>
      {/if}
      <Menu
        size="small"
        variant="secondary"
        icon={ChevronDown}
        label={m.card.named(m.card.levels, name)}
        items={choices}
      />
    </div>
  </Card>
</div>

<style>
  .category {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .category > :global(.card) {
    gap: var(--space-2);
    padding: var(--space-3);
    transition: box-shadow var(--quick);
  }
  .category:has(a:hover) > :global(.card) {
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }
  h3 {
    font: 500 var(--text-lg) / 1.25 var(--font-title);
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    color: var(--accent);
  }
  /* The name's link covers the card, all but its buttons. */
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .progress {
    display: grid;
    gap: var(--space-1);
    margin-top: auto;
  }
  .actions {
    position: relative;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1);
  }
</style>
