<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { QUIZZES } from '../../core/study/quiz/quiz.ts';
  import { levelRating } from '../../core/study/skill.ts';
  import type { Overview } from '../../core/study/views.ts';
  import { changeSettings } from '../app/change-settings.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { call } from '../backend/client.ts';
  import { m as app } from '../i18n/app/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Loaded from '../progress/Loaded.svelte';
  import { liveToday } from '../progress/clock.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import BasicsCard from './BasicsCard.svelte';
  import CategoryCard from './CategoryCard.svelte';
  import MineCard from './MineCard.svelte';
  import QuizCard from './QuizCard.svelte';
  import RushCard from './RushCard.svelte';
  import Shelf from './Shelf.svelte';
  import Today from './Today.svelte';
  import Welcome from './Welcome.svelte';

  const overview = liveToday((now) => call('study.overview', now));
  /** The first steps stay near the top until the student has outgrown level 1. */
  const isBeginner = ({ start, rating }: Overview): boolean =>
    start === 'new' && (rating?.value ?? 0) < levelRating(2).value;
</script>

<Page title={app.screens.train}>
  {#snippet actions()}
    <Button
      variant="quiet"
      size="small"
      icon={UserRound}
      pressed={settings.guest}
      title={app.guestHint}
      onclick={() => changeSettings({ guest: !settings.guest })}
    >
      {m.guestMode}
    </Button>
  {/snippet}
  <Loaded live={overview}>
    {#snippet children(value)}
      <div class="train">
        {#if value.start === null && !value.hasHistory && !settings.guest}<Welcome />{/if}
        <Today overview={value} />
        {#if isBeginner(value)}<BasicsCard />{/if}
        <section aria-labelledby="techniques">
          <h2 id="techniques" class="visually-hidden">{m.techniques}</h2>
          <ul class="cards">
            {#each value.categories as tally (tally.category)}<li><CategoryCard {tally} /></li>{/each}
            {#each QUIZZES as quiz (quiz)}<li><QuizCard {quiz} tally={value.quizzes[quiz]} /></li>{/each}
          </ul>
        </section>
        <div class="pair">
          <MineCard overview={value} />
          <RushCard bests={value.rush} />
        </div>
        <Shelf />
        {#if !isBeginner(value)}<BasicsCard />{/if}
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .train {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    margin-top: calc(-1 * var(--space-3));
    container: train / inline-size;
  }
  .train :global(.cards),
  .pair {
    display: grid;
    gap: var(--space-4);
  }
  .train :global(.cards) {
    /* Five to a row wherever they fit, which is the five captures. */
    grid-template-columns: repeat(auto-fill, minmax(max(9.5rem, 17%), 1fr));
    padding: 0;
    list-style: none;
  }
  .train :global(.cards > li) {
    display: grid;
  }
  @container train (width > 44rem) {
    .pair {
      grid-template-columns: calc((100% - 4 * var(--space-4)) * 3 / 5 + 2 * var(--space-4)) minmax(0, 1fr);
    }
  }
</style>
