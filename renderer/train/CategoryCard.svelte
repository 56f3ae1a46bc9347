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
  import Menu from '../ui/Menu.svelte';
  import { CATEGORY_PLATES } from './plates.ts';
  import PlateView from './PlateView.svelte';
  import TopicCard from './TopicCard.svelte';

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

<TopicCard
  {name}
  note={second.words.categories[category]}
  noteLang={second.lang}
  link={href('course', { category })}
  linkLabel={m.card.named(m.card.course, name)}
  {tally}
  standing={m.card.solved(solved, total)}
>
  {#snippet picture()}<PlateView plate={CATEGORY_PLATES[category]} />{/snippet}
  {#snippet actions()}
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
  {/snippet}
</TopicCard>
